local dungeon = require("dungeon")

-- Health comes back while Dot keeps still, but each point regained may draw a hunter.
local numbers = dungeon.numbers

local NEAREST_HUNTER, FARTHEST_HUNTER = 8, 16

---@param run GameRunner
local function drawHunter(run)
    local level = run.level
    local reach = level:reach(run.player:tile())
    local tile = dungeon.placement.pick(reach:tiles(), run.random, function(tile)
        local steps = reach:steps(tile)
        return steps >= NEAREST_HUNTER
            and steps <= FARTHEST_HUNTER
            and tile:isEmpty()
            and not tile:isLit()
    end)
    local kind = dungeon.choose("monster", level.depth, run.random, function(monster)
        return not monster.sprite -- not one that poses as scenery
    end)
    if tile and kind then
        level:spawn(kind.id, tile):setStrategy("hunter")
        run:say("Something has heard Dot resting.", "bad")
    end
end

dungeon.register.command("wait", {
    help = "let one turn pass",
    perform = function()
        return true
    end,
})

dungeon.register.listener("rest_heals", {
    event = "turnEnded",
    handle = function(event, run)
        local player = run.player
        local isResting = event.command == "wait" and #player:monstersBeside() == 0
        player.turnsRested = isResting and (player.turnsRested or 0) + 1 or nil
        if isResting and player.turnsRested >= numbers.restTurnsPerHealth then
            player.turnsRested = nil
            if player:heal(1) > 0 and run.random:between(1, 100) <= numbers.restHunterChance then
                drawHunter(run)
            end
        end
    end,
})

dungeon.register.command("rest", {
    help = "wait until healed or disturbed; resting may draw a monster",
    plan = function(run)
        local sheet, monster = run.player.sheet, run.player:monstersBeside()[1]
        if monster then
            return nil, ("Dot cannot rest beside %s."):format(monster:theName())
        elseif dungeon.lists.indexOf(run.player:threatenedTiles(), run.player:tile()) then
            return nil, "Something is about to strike here."
        elseif sheet.health == sheet.maxHealth then
            return nil, "Dot is fully rested."
        end
        return "wait"
    end,
})
