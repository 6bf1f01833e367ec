local dungeon = require("dungeon")
local tactics = require("tactics")

-- Health comes back while Dot keeps still, but each breath may draw a hunter.
local Moves, numbers = dungeon.Moves, dungeon.numbers

local NEAREST_HUNTER, FARTHEST_HUNTER = 8, 16
local HEALTH_PER_EXTRA_POINT = 22

-- It comes straight to Dot, and once it sees her it behaves as its kind does.
tactics.strategy("tracking", function(monster, state)
    if monster:isLit() then
        monster:setStrategy(state.own or "nasty")
    end
    return monster:canReach(monster.run.player) and Moves.stay or Moves.towardPlayer
end)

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
        local hunter = level:spawn(kind.id, tile)
        hunter:setStrategy("tracking")
        hunter.strategyState.own = kind.strategy or "nasty"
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
            local points = 1 + player.sheet.maxHealth // HEALTH_PER_EXTRA_POINT
            if
                player:heal(points) > 0
                and run.random:between(1, 100) <= numbers.restHunterChance
            then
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
