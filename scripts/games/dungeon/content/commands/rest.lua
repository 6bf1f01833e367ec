local dungeon = require("dungeon")
local fuel = require("world.fuel")
local hunters = require("world.hunters")
local lamp = require("world.lamp")

-- Health comes back while she keeps still, but it costs oil, and each breath may draw a hunter.
local numbers = dungeon.numbers

local HEALTH_PER_EXTRA_POINT, LAST_OIL = 22, 20

---@param player Player
local function recover(player)
    local run = player.run
    local amount = player:adjust("rest", 1 + player.sheet.maxHealth // HEALTH_PER_EXTRA_POINT)
    if player.oil > 0 and player:heal(amount) > 0 then
        lamp.burn(player, numbers.restOil)
        local isHeard = run.random:between(1, 100)
            <= player:adjust("hunters", numbers.restHunterChance)
        if isHeard and hunters.send(run) then
            run:say("Something has heard {hero} resting.", "bad")
        end
    end
end

dungeon.register.command("wait", {
    help = "let one turn pass",
    perform = function(run)
        run:emit({ type = "hero:waited" })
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
            recover(player)
        end
    end,
})

---@param player Player
---@return Tile?
local function isPuddleNear(player)
    return dungeon.lists.find(player:tile():spread(2), function(tile)
        return tile:isLit() and tile:amountOf("water") > 0
    end)
end

---@param player Player
---@return table? element
local function harmfulElementUnder(player)
    return dungeon.lists.find(player:tile():elements(), function(element)
        return element.harms and element.harms(player) or not element.harms and element.hazard
    end)
end

dungeon.register.command("rest", {
    help = "wait until healed or disturbed; it costs oil, and may draw a monster",
    plan = function(run)
        local sheet, monster = run.player.sheet, run.player:monstersBeside()[1]
        local ground = dungeon.lists.find(run.player:tile():contents(), function(entity)
            local definition = entity:definition()
            local isHarmful = definition.harms and definition.harms(entity, run.player)
                or not definition.harms and definition.obstacle == "hazard"
            return definition.stay and isHarmful
        end)
        local element = harmfulElementUnder(run.player)
        if monster then
            return nil, ("{hero} cannot rest beside %s."):format(monster:theName())
        elseif dungeon.lists.indexOf(run.player:threatenedTiles(), run.player:tile()) then
            return nil, "Something is about to strike here."
        elseif ground then
            return nil, ("{hero} cannot rest in %s."):format(ground:theName())
        elseif element then
            return nil, ("{hero} cannot rest in the %s."):format(element.name)
        elseif fuel.isAboutToCatch(run.player:tile()) then
            return nil, "The fire is coming this way."
        elseif run.player:hasStatus("burning") and isPuddleNear(run.player) then
            return nil, "{hero} is on fire, and there is water nearby."
        elseif sheet.health == sheet.maxHealth then
            return nil, "{hero} is fully rested."
        end
        if run.usesLamp and lamp.oilLeft(run.player) <= LAST_OIL then
            return nil, "Resting takes oil, and there is next to none."
        end
        return "wait"
    end,
})
