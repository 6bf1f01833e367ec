local Groups = require("games.dungeon.rules.layout.Groups")
local Pieces = require("games.dungeon.rules.layout.Pieces")

---Rooms that touch, directly or through others.
---@class Suite
---@field rooms Room[]
---@field tiles Tile[]
---@overload fun(): Suite
local Suite = class()

function Suite:init()
    self.rooms, self.tiles = {}, {}
end

---A level is fully connected when this finds one suite.
---@param level Dungeon
---@param ignored? string the name of a room to leave out
---@return Suite[] suites in the order of their first rooms
function Suite.findAll(level, ignored)
    local pieces, groups = Pieces(level, ignored), Groups()
    for _, border in ipairs(pieces.borders) do
        groups:join(table.unpack(border.pieces))
    end

    local suites, byLeader = {}, {}
    for _, tile in ipairs(pieces.floor) do
        local leader = groups:leader(pieces:of(tile))
        if not byLeader[leader] then
            byLeader[leader] = Suite()
            suites[#suites + 1] = byLeader[leader]
        end
        local suite, room = byLeader[leader], tile:room()
        table.insert(suite.tiles, tile)
        -- The floor comes room by room, so a repeat is always the last one added.
        if suite.rooms[#suite.rooms] ~= room then
            table.insert(suite.rooms, room)
        end
    end
    return suites
end

return Suite
