local dungeon = require("dungeon")

-- For the abilities that are aimed.
local aiming = {}

---@param from Tile
---@param to Tile
---@return DirectionName direction the one that points most nearly at it
function aiming.bearing(from, to)
    local dx, dy = to.x - from.x, to.y - from.y
    if math.abs(dx) > math.abs(dy) then
        return dx > 0 and "east" or "west"
    end
    return dy > 0 and "north" or "south"
end

---@param tile Tile
---@return boolean whether she sees that there is room to stand on it
local function isVacant(tile)
    local isTaken = dungeon.lists.find(tile:contents(), function(entity)
        return entity.sheet or entity:definition().obstacle
    end)
    return tile:isFloor() and tile:isLit() and not isTaken
end

---A jump must not take her past a lock, or into somewhere that she cannot walk out of.
---@param player Player
---@param tile Tile
---@return boolean
function aiming.canJumpTo(player, tile)
    local here, level = player:tile(), tile.level
    return isVacant(tile)
        and not player:isStopped("moving")
        and level:hasRoute(here, tile)
        and level:hasRoute(tile, here)
end

---@param player Player
---@param words string a template
---@return false
function aiming.refuse(player, words)
    player.run:say(words, "quiet")
    return false
end

return aiming
