local aiming = require("world.aiming")
local dungeon = require("dungeon")
local fights = require("world.fights")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")

local RUN_UP, DRIVE = 4, 3
local ONLY_STRAIGHT = "{hero} can only barge in a straight line."

---@param tile Tile
---@return Entity?
local function targetOn(tile)
    return tile:find("creature")
        or dungeon.lists.find(tile:contents(), function(thing)
            return thing:definition().rolls
        end)
end

---@param player Player
---@param direction DirectionName
---@return Tile[] path that he runs along
---@return Entity? target at its end
local function runUp(player, direction)
    local path, from = {}, player:tile()
    for _, tile in ipairs(from:ray(direction, RUN_UP)) do
        if not (tile:isLit() and from:connectionTo(tile):allows(player, from)) then
            break
        end
        local target = targetOn(tile)
        local isBlocked = dungeon.lists.find(tile:contents(), function(thing)
            return thing:definition().obstacle
        end)
        if target or isBlocked then
            return path, target
        end
        path[#path + 1], from = tile, tile
    end
    return path
end

---Only the last cell is a shove, so that it counts as one.
---@param player Player
---@param target Entity
---@param direction DirectionName
local function drive(player, target, direction)
    for _ = 2, target.sheet and DRIVE or 0 do
        local course = target:exists() and target:course(direction)
        if not (course and #course.tiles == 1) then
            break
        end
        target:carry(course.tiles[1])
    end
    if target:exists() then
        shoving.shove(player, target)
    end
end

dungeon.register.ability("barge", {
    name = "Barge",
    description = "{hero} runs up to 4 cells in a straight line, and sends whoever is in the "
        .. "way 3 cells on, or into something.",
    sprite = "ability_barge",
    recharge = 10,
    range = RUN_UP,
    area = function(player, tile)
        local direction = tactics.lineOf(player:tile(), tile)
        if not direction then
            return {}, ONLY_STRAIGHT
        end
        local _, target = runUp(player, direction)
        local hit = target and target:tile()
        return hit and dungeon.lists.extend({ hit }, hit:ray(direction, DRIVE)) or {}
    end,
    perform = function(player, tile)
        local direction = tactics.lineOf(player:tile(), tile)
        if not direction then
            return aiming.refuse(player, ONLY_STRAIGHT)
        end
        local path, target = runUp(player, direction)
        if not (target or path[1]) or path[1] and player:isStopped("moving") then
            return aiming.refuse(player, "{hero} cannot get going that way.")
        end
        player.run:say("{hero} puts {their} head down.")
        player.run:sound("whoosh")
        for _, step in ipairs(path) do
            player:carry(step)
            if player:tile() ~= step then
                return true
            end
        end
        if target and target:exists() then
            drive(player, target, direction)
        end
        return true
    end,
})

dungeon.register.hero("hob", {
    name = "Hob",
    description = "The cellarman, who has moved heavier things than this. {Their} blows are "
        .. "nothing much, but the crashes that {they} causes hurt half as much again.",
    sprite = "hob",
    verbs = { "thumps", "cuffs", "clouts" },
    they = "he",
    them = "him",
    their = "his",
    health = 20,
    strength = 3,
    speed = 4,
    ability = "barge",
    adjust = { crash = fights.halfAgain },
    start = function(player)
        player.inventory:wear(player.inventory:add("hobnail_boots"))
    end,
})
