-- Gives a loaded run's content the names that it has now, where a definition says `formerly`.
local Choices = require("games.dungeon.rules.run.Choices")
local Dungeon = require("games.dungeon.rules.Dungeon")
local Monster = require("games.dungeon.rules.Monster")
local Player = require("games.dungeon.rules.Player")
local Quests = require("games.dungeon.rules.run.Quests")
local Room = require("games.dungeon.rules.Room")
local Thing = require("games.dungeon.rules.Thing")
local records = require("games.dungeon.rules.records")
local registry = require("games.dungeon.rules.registry")
local spelling = require("engine.base.spelling")

---@param kind string
---@param byName table<string, any>?
local function renameKeys(kind, byName)
    for _, old in ipairs(spelling.keysOf(byName or {})) do
        local new = registry:renamed(kind, old)
        if byName and new ~= old then
            byName[new], byName[old] = byName[new] or byName[old], nil
        end
    end
end

---@param entity Entity
local function renameEntity(entity)
    entity.kind = registry:renamed("entity", entity.kind)
    entity.item = registry:renamed("item", entity.item)
    entity.strategy = registry:renamed("strategy", entity.strategy)
    for _, loot in ipairs(entity.holds or {}) do
        loot.kind = registry:renamed("entity", loot.kind)
    end
    renameKeys("status", entity.statuses)
end

local RENAMERS = {
    [Monster] = renameEntity,
    [Player] = function(player)
        renameEntity(player)
        renameKeys("ability", player.readyOn)
        player.run.hero = registry:renamed("hero", player.run.hero)
        player.run.campaignId = registry:renamed("campaign", player.run.campaignId)
        renameKeys("setting", player.run.settings)
        for _, trait in ipairs(player.traits) do
            trait.id = registry:renamed(trait.kind, trait.id)
        end
    end,
    [Choices] = function(choices)
        for _, offer in ipairs(choices.waiting) do
            offer.id = registry:renamed("choice", offer.id)
        end
    end,
    [Thing] = renameEntity,
    [Dungeon] = function(level)
        level.layout = registry:renamed("layout", level.layout)
        level.placeId = registry:renamed("place", level.placeId)
    end,
    [Room] = function(room)
        room.name = room.isVault and registry:renamed("vault", room.name) or room.name
    end,
    [Quests] = function(quests)
        renameKeys("quest", quests.states)
    end,
    [records.Stack] = function(stack)
        stack.kind = registry:renamed("item", stack.kind)
    end,
}

---@param instances table[] all that the state holds
return function(instances)
    for _, instance in ipairs(instances) do
        local rename = RENAMERS[debug.getmetatable(instance)]
        if rename then
            rename(instance)
        end
    end
end
