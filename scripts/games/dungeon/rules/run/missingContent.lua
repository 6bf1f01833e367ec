local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")

---@param entity Entity
---@return [string, string][] uses each a kind of content and a full name
local function usedBy(entity)
    local uses = { entity.category ~= "player" and { entity.category, entity.kind } or nil }
    uses[#uses + 1] = entity.strategy and { "strategy", entity.strategy }
    for _, stack in ipairs(entity.inventory and entity.inventory.stacks or {}) do
        table.insert(uses, { "item", stack.kind })
    end
    for id in pairs(entity.statuses or {}) do
        table.insert(uses, { "status", id })
    end
    return uses
end

---Whether a run from a save, or from before a reload, can go on with the content as it is now.
---@param run GameRunner
---@return string? complaint
return function(run)
    local uses = { { "campaign", run.campaignId }, { "place", run.level.placeId } }
    table.insert(uses, { "layout", run.level.layout })
    for _, entity in ipairs(run.level:entities()) do
        lists.extend(uses, usedBy(entity))
    end
    for id in pairs(run.quests.states) do
        table.insert(uses, { "quest", id })
    end
    for _, trait in ipairs(run.player.traits) do
        table.insert(uses, { trait.kind, trait.id })
    end
    for _, offer in ipairs(run.choices.waiting) do
        table.insert(uses, { "choice", offer.id })
    end
    local missing = lists.find(uses, function(use)
        return not registry:entry(use[1], use[2])
    end)
    return missing
        and ("it needs the %s '%s', which no script registers"):format(missing[1], missing[2])
end
