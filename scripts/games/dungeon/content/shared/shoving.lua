local tactics = require("dungeon.tactics")

-- What the hero and monsters alike can do to a neighbour's place in the world.
local shoving = {}

---@param by Entity
---@param target Entity in its row or column, and sent straight away from it
---@return boolean shoved
function shoving.shove(by, target)
    local run, direction = by.run, tactics.lineOf(by:tile(), target:tile())
    local isFirm = not (direction and target:course(direction))
    if by:isLit() or target:isLit() then
        local words = isFirm and "{by} shoves {target}, to no effect." or "{by} shoves {target}."
        run:say(words, target == run.player and "bad" or nil, { by = by, target = target })
        run:sound("bump")
    end
    return not isFirm and target:knock(direction, by)
end

---Drags it along their row or column until it is beside the puller, or something stops it.
---@param by Entity
---@param target Entity
function shoving.pull(by, target)
    local direction = tactics.lineOf(target:tile(), by:tile())
    local course = direction and target:course(direction)
    while course and target:rangeTo(by) > 1 do
        local tile = course.tiles[1]
        if not (tile and target.sheet) then
            target:knock(direction, by)
            return
        end
        local isMoved = target:shove(tile) and target:exists() and target:tile() == tile
        course = isMoved and by:exists() and target:course(direction) or nil
    end
end

---Each takes the other's place, and the ground there acts on it.
---@param first Creature
---@param second Creature
---@return boolean swapped false if either cannot be moved
function shoving.swap(first, second)
    if not (first:course("north") and second:course("north")) then
        return false
    end
    local here, there = first:tile(), second:tile()
    first:carry(there)
    if second:exists() and second:tile() == there then
        second:carry(here)
    end
    return true
end

---@param from Tile
---@param to Tile a neighbor
---@return boolean broken whether a thin wall was between them, and is now an opening
function shoving.breakWall(from, to)
    if not (to:isFloor() and from:connectionTo(to).id == "none") then
        return false
    end
    local run = from.level.run
    from.level:connect(from, to, "open")
    run:showBurst("rubble", { from, to })
    run:sound("boom", from)
    if from:isLit() or to:isLit() then
        run:say("The wall gives way!", "loud")
    end
    return true
end

return shoving
