-- Words for things, shared by the window and text mode.
local Inventory = require("dungeon.rules.Inventory")
local registry = require("dungeon.rules.registry")

local describe = {}

describe.STATS = { "strength", "speed", "armour" }

---@param definition table an item's
---@return string effects such as "+7 strength, -2 speed"
local function bonuses(definition)
    local parts = {}
    for _, stat in ipairs(describe.STATS) do
        local bonus = definition.bonus and definition.bonus[stat] or 0
        parts[#parts + 1] = bonus ~= 0 and ("%+d %s"):format(bonus, stat) or nil
    end
    return table.concat(parts, ", ")
end

---@param definition table
---@param description string
---@return string
local function withBonuses(definition, description)
    local effects = bonuses(definition)
    return effects == "" and description or ("%s. %s"):format(effects, description)
end

---@param stack Stack
---@return string title
---@return string details
function describe.stack(stack)
    local definition = Inventory.definitionOf(stack)
    local title = definition.name .. (stack.count > 1 and " ×" .. stack.count or "")
    if stack.points then
        title = ("%s (%d/%s)"):format(title, stack.points, definition.durability or "?")
    end
    return title, withBonuses(definition, definition.description)
end

---@param entity Entity
---@return string title
---@return string details
function describe.entity(entity)
    local definition, sheet = entity:definition(), entity.sheet
    local description = entity.description or definition.description
    if sheet then
        local numbers = "Health %d/%d, strength %d, speed %d.\n"
        description = numbers:format(
            sheet.health,
            sheet.maxHealth,
            entity:stat("strength"),
            entity:stat("speed")
        ) .. description
    end
    for _, status in ipairs(describe.statuses(entity)) do
        description = description .. "\n" .. status
    end
    local amount = entity.amount and entity.amount .. " " or ""
    return amount .. definition.name, withBonuses(definition, description)
end

---@param entity Entity
---@return integer layer higher is drawn later, and named first
function describe.layer(entity)
    if entity.sheet then
        return 4
    end
    local definition = entity:definition()
    if definition.obstacle then
        return definition.flat and 2 or 3
    end
    return definition.flat and 1 or 3
end

---@param entity Entity
---@return boolean shown creatures show only when lit, and things once seen
function describe.isShown(entity)
    return entity:isLit() or (not entity.sheet and entity:tile():isSeen())
end

---@param tile Tile
---@param showsAll? boolean
---@return Entity? entity the one that stands out most
function describe.foremost(tile, showsAll)
    local best
    for _, entity in ipairs(tile:contents()) do
        local isAbove = not best or describe.layer(entity) >= describe.layer(best)
        if isAbove and (showsAll or describe.isShown(entity)) then
            best = entity
        end
    end
    return best
end

---@param creature Entity
---@return string[] lines such as "Stoneskin (12)"
function describe.statuses(creature)
    local lines = {}
    for id, state in pairs(creature.statuses or {}) do
        lines[#lines + 1] = ("%s (%d)"):format(registry:get("status", id).name, state.turns)
    end
    return lines
end

---@param run GameRunner
---@return string[] lines one for each quest under way
function describe.quests(run)
    local lines = {}
    for id, state in pairs(run.quests) do
        local quest = registry:get("quest", id)
        lines[#lines + 1] = not state.isDone and ("%s: %s"):format(quest.name, quest.description)
            or nil
    end
    return lines
end

---@param run GameRunner one that is over
---@return string
function describe.ending(run)
    if run.result == "won" then
        return "Dot carries the Dawn Lantern home, and it is morning."
    end
    return ("Dot was defeated by %s at depth %d."):format(
        run.cause or "the dungeon",
        run.level.depth
    )
end

return describe
