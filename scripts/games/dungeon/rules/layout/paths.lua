-- Digs the paths that join a level's suites. All their cells form one room, named "path".
local Groups = require("games.dungeon.rules.layout.Groups")
local Room = require("games.dungeon.rules.Room")
local Suite = require("games.dungeon.rules.layout.Suite")
local findGaps = require("games.dungeon.rules.layout.gaps")
local lists = require("engine.base.lists")

---Every style of path is some blend of these.
---@class PathStyle
---@field turning number 0 gives one right angle, and 1 wends diagonally
---@field wander number the share of steps that go anywhere; below 1, so that it arrives
---@field loops? integer how many paths to add beyond those needed

local paths = {}

---@param value integer
---@return integer
local function sign(value)
    return value > 0 and 1 or -1
end

---@param tile Tile
---@return Tile[]
local function neighborsOffBorder(tile)
    local width, height = tile.level.world:size()
    return lists.filter(tile:neighbors(), function(other)
        return other.x > 0 and other.y > 0 and other.x < width - 1 and other.y < height - 1
    end)
end

---@param from Tile
---@param to Tile
---@param style PathStyle
---@param random Random
---@return Tile[] trail from one end to the other, both included
function paths.trace(from, to, style, random)
    local trail, tile = { from }, from
    local acrossward = random:chance(0.5)
    while tile ~= to do
        local stray = random:chance(style.wander) and random:pick(neighborsOffBorder(tile))
        if random:chance(style.turning) then
            acrossward = not acrossward
        end
        if stray then
            tile = stray
        elseif tile.y == to.y or (acrossward and tile.x ~= to.x) then
            tile = tile:offset(sign(to.x - tile.x), 0)
        else
            tile = tile:offset(0, sign(to.y - tile.y))
        end
        trail[#trail + 1] = tile
    end
    return trail
end

---@param level Dungeon
---@param style PathStyle
---@return Gap[]
local function chooseGaps(level, style)
    local groups, needed, spare = Groups(), {}, {}
    for _, gap in ipairs(findGaps(level, Suite.findAll(level))) do
        table.insert(groups:join(table.unpack(gap.suites)) and needed or spare, gap)
    end
    local loops = style.loops or 0
    local shortSpares =
        level.random:shuffle(table.move(spare, 1, math.min(#spare, 2 * loops), 1, {}))
    return table.move(shortSpares, 1, math.min(#shortSpares, loops), #needed + 1, needed)
end

---One fewer paths than suites, each between the nearest cells of its two; then the loops.
---@param level Dungeon
---@param style PathStyle
---@return Tile[][] trails
function paths.joinSuites(level, style)
    local room
    return lists.map(chooseGaps(level, style), function(gap)
        local trail = paths.trace(gap.from, gap.to, style, level.random)
        for _, tile in ipairs(trail) do
            if not tile:isFloor() then
                room = room or Room(level, "path")
                room:claim(tile.x, tile.y)
            end
        end
        return trail
    end)
end

return paths
