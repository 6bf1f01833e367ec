local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

-- Shoves that reach several cells at once.
local gusts = {}

---@param tile Tile
---@return Entity? loose a creature before a thing that rolls
function gusts.looseOn(tile)
    return tactics.creatureOn(tile)
        or dungeon.lists.find(tile:contents(), function(thing)
            return thing:definition().rolls
        end)
end

---The farthest goes first, and so makes way for the next.
---@param center Tile
---@param tiles Tile[] nearest first; those in its row or column are blown straight away from it
---@param by Entity
function gusts.blow(center, tiles, by)
    for index = #tiles, 1, -1 do
        local loose, direction = gusts.looseOn(tiles[index]), tactics.lineOf(center, tiles[index])
        if loose and direction and not by.run.result then
            loose:knock(direction, by)
        end
    end
end

return gusts
