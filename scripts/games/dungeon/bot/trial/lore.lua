-- What an item is good for in general. A player reads that in its description. The bot tries
-- the item once, in a corridor that is no part of any run, and remembers.
local Scenario = require("games.dungeon.rules.run.Scenario")
local campaign = require("games.dungeon.rules.campaign")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")

---@class Virtues
---@field heals number the share of her health that using it gives back
---@field oil integer what it gives a dry lamp, just by being carried
---@field isBoon boolean whether using it does lasting good, so that there is no point in keeping it
---@field isSlow boolean whether it is a weapon whose first blow is spent on winding up
---@field cures table<string, boolean> by status, as far as has been asked

local lore = {}

-- The far end cannot be seen from the near one.
local CORRIDOR = [[
    @.....
    #####.
    ......
]]
local AMPLE_HEALTH, TURNS_TO_WORK, TURNS_AILING = 40, 12, 50

-- By definition. It depends on the content alone.
---@type table<table, Virtues>
local known = setmetatable({}, { __mode = "k" })

---An item that raises an error here is taken to be good for nothing.
---@param kind string
---@param experiment fun(scenario: Scenario): any
---@return any result
local function withItem(kind, experiment)
    local played, hero = campaign.get().id, campaign.hero().id
    local succeeded, result = guard.try(function()
        local scenario = Scenario(CORRIDOR, {}, { lamp = true, campaign = played })
        scenario.player.inventory.stacks = {}
        scenario.player.inventory:add(kind)
        return experiment(scenario)
    end)
    campaign.cast(played, hero)
    return succeeded and result or nil
end

---@param player Player
---@return integer sum of all that she would like more of, for good
local function fortuneOf(player)
    local sheet = player.sheet
    local body = sheet.maxHealth + sheet.strength + sheet.speed + sheet.armour
    return body + player.gold + #player:lessons()
end

---Some items need gear to work on.
---@param player Player
local function giveGear(player)
    local gear = lists.find(registry:all("item"), function(item)
        return item.slot and item.enchanted.strength
    end)
    if gear then
        player.inventory:wear(player.inventory:add(gear.id))
    end
end

---@param kind string
---@param virtues Virtues
local function tryUsing(kind, virtues)
    withItem(kind, function(scenario)
        local player = scenario.player
        player.sheet.maxHealth, player.sheet.health = AMPLE_HEALTH, 1
        giveGear(player)
        local fortune, oil = fortuneOf(player), player.oil
        scenario:play("use " .. kind)
        virtues.isBoon = fortuneOf(player) > fortune
            or player.oil > oil
            or scenario.level:tile(0, 0):isSeen()
            or scenario:eventsOf("offered")[1] ~= nil
        for _ = 1, player.statuses and TURNS_TO_WORK or 0 do
            player:endTurn()
        end
        virtues.heals = (player.sheet.health - 1) / AMPLE_HEALTH
    end)
end

---@param scenario Scenario
---@return integer oil
local function runDry(scenario)
    scenario.player.oil = 1
    scenario:play("wait")
    return scenario.player.oil
end

---@param scenario Scenario
---@return boolean whether her first bump of a monster is no attack
local function failsToStrike(scenario)
    local player = scenario.player
    local dummy = assert(lists.find(registry:all("monster"), function(monster)
        return not monster.friendly
    end))
    player.inventory:wear(player.inventory.stacks[1])
    scenario.level:spawn(dummy.id, player:tile():neighbor("east"))
    scenario:play("east")
    return not lists.find(scenario.events, function(event)
        return event.attacker == player or event.type == "hurt" and event.source == player
    end)
end

---@param kind string an item
---@return Virtues
function lore.of(kind)
    local definition = registry:get("item", kind)
    if not known[definition] then
        local virtues = { heals = 0, oil = 0, isBoon = false, isSlow = false, cures = {} }
        if definition.use then
            tryUsing(kind, virtues)
        elseif definition.strike then
            virtues.isSlow = withItem(kind, failsToStrike) or false
        elseif not definition.slot then
            virtues.oil = withItem(kind, runDry) or 0
        end
        known[definition] = virtues
    end
    return known[definition]
end

---@param kind string an item that can be used
---@param status string
---@return boolean
function lore.cures(kind, status)
    local cures = lore.of(kind).cures
    if cures[status] == nil then
        cures[status] = withItem(kind, function(scenario)
            scenario.player:addStatus(status, TURNS_AILING)
            scenario:play("use " .. kind)
            return not scenario.player:hasStatus(status)
        end) or false
    end
    return cures[status]
end

return lore
