-- The dungeon, as `hunt` and `shrink` see it.
local Direction = require("games.dungeon.rules.Direction")
local Driver = require("games.dungeon.hunting.Driver")
local Stager = require("games.dungeon.hunting.Stager")
local campaign = require("games.dungeon.rules.campaign")
local facade = require("engine.mods.facade")
local lists = require("engine.base.lists")
local runSettings = require("games.dungeon.rules.run.runSettings")
local settings = require("games.dungeon.hunting.settings")

---@class CaseCell
---@field x integer
---@field y integer
---@field room? integer

---One piece of a set-up.
---@class CasePart
---@field what "entity"|"element"|"passage"|"status"|"item"|"lesson"|"quest"|"set"
---@field kind? string a full name
---@field x? integer
---@field y? integer
---@field id? integer of an entity
---@field who? integer|"player"|"run"|"level" whom it is about
---@field fields? table of an entity or an element, as in a legend
---@field direction? DirectionName
---@field isOpen? boolean
---@field amount? integer a status's turns, or how many of an item
---@field how? "receive"|"add"|"wear" an item comes to her
---@field access? string what is set, as Lua, such as ".sheet.health"
---@field value? any what it is set to, unless that is `other` or a cell
---@field other? integer|"player"
---@field since? integer the API that a test needs to write it

---@class DungeonCase: HuntCase
---@field parts CasePart[]
---@field cells? CaseCell[] the floor of a picture; without one, the options say what level it is
---@field hero? CaseCell where she stands
---@field spots? CaseCell[] free floor near her, for more parts

---@class DungeonQuarry: Quarry
local quarry = {
    manner = require("games.dungeon.api.manner"),
    plainStep = "wait",
    setUpOf = require("games.dungeon.hunting.setUpOf"),
    simpler = require("games.dungeon.hunting.simpler"),
    sketches = require("games.dungeon.hunting.sketches"),
}

function quarry.invent(taste)
    return Stager(quarry, taste):invent()
end

function quarry.vary(case, taste)
    return Stager(quarry, taste):vary(case --[[@as DungeonCase]])
end

function quarry.driver(case, taste)
    local driver = Driver(taste, quarry.isLarge(case))
    return function(run)
        return driver:next(run)
    end
end

function quarry.opening(facts)
    local options = { mode = facts.mode, hero = facts.hero }
    options.seed, options.challenge = tonumber(facts.seed), tonumber(facts.challenge)
    options.campaign = settings.campaignOption(facts.campaign or campaign.first())
    options.settings = facts.settings and runSettings.fromWords(facts.settings)
    return { options = options, parts = {}, steps = {} }
end

function quarry.runOf(scenario)
    return facade.subjectOf(scenario.run)
end

---@param case DungeonCase
function quarry.isLarge(case)
    return not (case.cells or case.options.vault)
end

---@param case DungeonCase
function quarry.isNatural(case)
    return not (case.cells or case.hero or case.options.vault or case.parts[1])
end

---@param case DungeonCase
function quarry.subjectOf(case)
    local options, names = case.options, {}
    names[1] = options.vault or options.layout or options.place
    for _, pattern in ipairs({ ":", "." }) do -- a mod's names come first
        for _, part in ipairs(case.snapshot and {} or case.parts) do
            local isNew = (part.kind or ""):find(pattern) and not lists.indexOf(names, part.kind)
            names[#names + 1] = #names < 2 and isNew and part.kind or nil
        end
    end
    local verb = (case.steps[#case.steps] or ""):match("^([%w_:]+)") or "starting"
    verb = Direction[verb] and "step" or verb
    local subject = verb .. (names[1] and " with " or "") .. table.concat(names, " and ")
    return (subject:gsub("[%w_]+:", ""))
end

---@param run GameRunner
---@return { name: string, remove: fun() }[]
local function removablesIn(run)
    local removables, player = {}, run.player
    local function add(name, remove)
        table.insert(removables, { name = name, remove = remove })
    end
    for _, entity in ipairs(run.level:entities()) do
        if entity ~= player then
            add(tostring(entity), function()
                entity:remove()
            end)
        end
    end
    for _, stack in ipairs(player.inventory.stacks) do
        add(stack.kind, function()
            table.remove(player.inventory.stacks, lists.indexOf(player.inventory.stacks, stack))
        end)
    end
    for key in pairs(run.kept) do
        add("level " .. key, function()
            run.kept[key] = nil
        end)
    end
    return removables
end

function quarry.contentsOf(run)
    return lists.map(removablesIn(run), function(removable)
        return removable.name
    end)
end

function quarry.strip(run, isKept)
    for _, removable in ipairs(removablesIn(run)) do
        if not isKept[removable.name] then
            removable.remove()
        end
    end
end

return quarry
