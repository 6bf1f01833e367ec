local dungeon = require("dungeon")
local facing = require("commands.facing")
local keg = require("things.powder_keg")
local pit = require("things.pit")
local shoving = require("dungeon.shoving")

---@param player Player
---@param tile Tile a neighbor
---@return Entity? target a creature before a thing
local function targetOn(player, tile)
    local connection = player:tile():connectionTo(tile)
    if not (connection:isClear() and connection:allows(player, player:tile())) then
        return nil
    end
    return tile:find("creature")
        or dungeon.lists.find(tile:contents(), function(thing)
            return thing:definition().rolls
        end)
end

---What she cannot see is not given away: the course is shown only as far as it is lit.
---@param target Entity
---@param course Course
---@return Aim
local function preview(target, course)
    local aim = { mover = target, path = {}, hits = {}, marks = course.marks }
    for _, tile in ipairs(course.tiles) do
        if not tile:isLit() then
            return aim
        end
        table.insert(aim.path, tile)
    end
    local obstacle, last = course.obstacle, aim.path[#aim.path] or target:tile()
    if obstacle and obstacle.kind and not obstacle:isLit() then
        return aim
    end
    aim.obstacle = obstacle
    if obstacle and obstacle.kind == "pit" and pit.spares(target) then
        aim.words = "But it will not fall in."
    elseif obstacle and target:is("powder_keg") then
        aim.hits = last:spread(keg.REACH)
    elseif obstacle then
        aim.hits = { obstacle.kind and obstacle:tile() or last }
    end
    return aim
end

dungeon.register.command("shove", {
    since = 2,
    usage = "DIRECTION",
    help = "shove a neighbour one cell, into whatever is behind it",
    perform = facing.performer(function(player, tile)
        local target = targetOn(player, tile)
        local course = target and target:course(player:tile():directionTo(tile))
        if not target then
            return player.run:say("There is nothing there to shove.", "quiet")
        elseif not course then
            return player.run:say("{name} will not budge.", "quiet", { name = target })
        end
        shoving.shove(player, target)
        player.run:emit({ type = "hero:shoved", isClear = not course.obstacle })
        return true
    end),
    aim = function(run, word)
        local direction = facing.directionOf(word)
        local target = direction and targetOn(run.player, run.player:tile():neighbor(direction))
        local course = target and target:course(direction)
        return target and course and preview(target, course) or nil
    end,
})
