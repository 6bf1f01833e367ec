-- Which of the dungeon's content `check` tries, and in what order.
local Repertory = require("games.dungeon.rules.Repertory")
local bundle = require("engine.bundle")
local campaign = require("games.dungeon.rules.campaign")
local kinds = require("games.dungeon.rules.kinds")
local levels = require("games.dungeon.commands.levels")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local spelling = require("engine.base.spelling")
local trials = require("games.dungeon.commands.trials")

---One definition, and how it is tried.
---@class Hearing
---@field entry Entry
---@field trial? fun(entry: Entry, try: Trial, seeds: [integer, integer]) none if loading it is all
---@field seeds? [integer, integer]

local agenda = {}

local DEFAULT_SEEDS, SEEDS_OF_A_FURNISHER = { 1, 40 }, { 1, 2 }
-- Other trials meet these kinds' faults too, but could not tell the range or the seed.
local TRIED_FIRST = { "strategy", "vault", "layout" }
-- Too slow to be tried for a mod that only names one.
local COSTLY = { layout = true, place = true, vault = true, sprite = true }
-- By kind, one in how many shipped definitions is tried, to give a mod's listeners much to hear.
local SAMPLED = {
    command = 1,
    connection = 1,
    element = 1,
    hero = 4,
    item = 6,
    monster = 6,
    quest = 1,
    reaction = 1,
    status = 3,
    terrain = 1,
    thing = 3,
}

---@param seeds? [integer, integer]
---@return Hearing[]
function agenda.ofAll(seeds)
    local order, hearings = lists.copy(TRIED_FIRST), {}
    for _, kind in ipairs(spelling.keysOf(kinds)) do
        order[#order + 1] = not lists.indexOf(order, kind) and kind or nil
    end
    for _, kind in ipairs(order) do
        local trial = trials.byKind[kind] or levels[kind]
        for _, entry in ipairs(registry:entriesOf(kind)) do
            table.insert(hearings, { entry = entry, trial = trial, seeds = seeds or DEFAULT_SEEDS })
        end
    end
    return hearings
end

---@param entry Entry
---@return boolean whether a mod has registered, replaced or patched it
local function isModded(entry)
    local isIt = entry.mod.manifest ~= nil
    for _, origin in pairs(entry.origins) do
        isIt = isIt or origin.mod.manifest ~= nil
    end
    return isIt
end

---@return table<string, true> words all that stand between quotes in the mods' scripts
local function quotedInMods()
    local words = {}
    for _, mod in ipairs(library.mods) do
        for _, path in ipairs(mod:scripts()) do
            local text = not mod:isTest(path) and bundle.read(path) or ""
            for word in text:gmatch("[\"']([%w_]+)[\"']") do
                words[word] = true
            end
        end
    end
    return words
end

---The mods' own content, and that of the shipped content which is likeliest to run their code.
---@param seeds? [integer, integer]
---@return Hearing[]
function agenda.ofMods(seeds)
    local isQuoted, counts = quotedInMods(), {}
    local hasListener = lists.find(registry:entriesOf("listener"), isModded)
    local hasFurnisher = lists.find(registry:entriesOf("furnisher"), isModded)
    return lists.filter(agenda.ofAll(seeds), function(hearing)
        local entry, kind = hearing.entry, hearing.entry.kind
        counts[kind] = (counts[kind] or -1) + 1
        if isModded(entry) then
            return true
        elseif kind == "layout" then
            hearing.seeds = seeds or SEEDS_OF_A_FURNISHER
            return hasFurnisher
        end
        local isSampled = hasListener and SAMPLED[kind] and counts[kind] % SAMPLED[kind] == 0
        return isSampled or (isQuoted[entry.id] and hearing.trial and not COSTLY[kind])
    end)
end

---@param isWhole boolean
---@return Entry[] campaigns the one that was asked for, or else those that the mods take part in
function agenda.campaigns(isWhole)
    return lists.filter(registry:entriesOf("campaign"), function(entry)
        if library.choice.campaign then
            return entry.id == campaign.asked
        end
        return isWhole
            or lists.find(library.mods, function(mod)
                return lists.indexOf(Repertory.homesOf(mod), entry)
            end)
    end)
end

---Has the next trials take place in the campaign that the entry is for, unless one was asked for.
---@param entry Entry
function agenda.setStage(entry)
    if not library.choice.campaign then
        -- What is shipped is tried for the sake of a mod, but needs its own levels.
        local lastMod = not COSTLY[entry.kind] and library.mods[#library.mods] or nil
        local homes = Repertory.homesOf(entry.mod.manifest and entry.mod or lastMod)
        local home = entry.kind == "campaign" and entry or homes[1]
        campaign.asked = home.id
        campaign.cast(home.id)
    end
end

return agenda
