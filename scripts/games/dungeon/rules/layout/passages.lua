-- Opens the thin walls between touching rooms, so that every floor cell can be reached.
local Groups = require("games.dungeon.rules.layout.Groups")
local Pieces = require("games.dungeon.rules.layout.Pieces")
local campaign = require("games.dungeon.rules.campaign")

local passages = {}

-- A wandering path may cross one wall again and again. Nearer than this, once is enough.
local CLOSEST_TWINS = 6

---@param level Dungeon
---@param trails Tile[][] the paths, which get a passage wherever they meet a room
---@param openness number the chance that two touching rooms get a passage that is not needed
function passages.open(level, trails, openness)
    local pieces, groups, byPair = Pieces(level), Groups(), {}

    local function openedBetween(a, b)
        local pair = (math.min(a, b) << 32) + math.max(a, b)
        byPair[pair] = byPair[pair] or {}
        return byPair[pair]
    end

    local function openOnTrail(from, to)
        local a, b = pieces:of(from), pieces:of(to)
        if a == b then
            return
        end
        local opened = openedBetween(a, b)
        for _, twin in ipairs(opened) do
            if twin:rangeTo(from) < CLOSEST_TWINS then
                return
            end
        end
        table.insert(opened, from)
        groups:join(a, b)
        level:connect(from, to, campaign.get().opening)
    end

    for _, trail in ipairs(trails) do
        for index = 2, #trail do
            openOnTrail(trail[index - 1], trail[index])
        end
    end

    for _, border in ipairs(level.random:shuffle(pieces.borders)) do
        local opened = openedBetween(table.unpack(border.pieces))
        if #opened == 0 then
            table.insert(opened, border.from)
            if groups:join(table.unpack(border.pieces)) or level.random:chance(openness) then
                level:connect(border.from, border.to, campaign.get().opening)
            end
        end
    end
end

return passages
