-- The bestiary, the meters and the history of runs, as entries for the window and for text mode.
local campaign = require("games.dungeon.rules.campaign")
local displays = require("games.dungeon.rules.displays")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local texts = require("engine.base.texts")

local memoirs = {}

local MOST_RUNS_SHOWN = 50
local TOUGHER = " Further down, each is tougher than it says here."

---@class Memoir: Tip
---@field aside string

---@param range [integer, integer]
---@return string
local function wordsFor(range)
    return (range[1] == range[2] and "%d" or "%d to %d"):format(range[1], range[2])
end

---@param monster table a definition
---@param chronicle Chronicle
---@return Memoir
local function entryOf(monster, chronicle)
    local figures = ("Health %s, strength %s, speed %s%s."):format(
        wordsFor(monster.health),
        wordsFor(monster.strength),
        wordsFor(monster.speed),
        monster.armour > 0 and ", armour " .. monster.armour or ""
    )
    local ended = chronicle:runsEndedBy("the " .. monster.name)
    local toll = ended > 0 and (" It has ended %s."):format(texts.counted(ended, "run")) or ""
    return {
        title = monster.name,
        details = ("%s\n%s%s"):format(campaign.words(monster.description), figures, toll),
        sprite = monster.sprite or monster.id,
        aside = monster.depths and "depth " .. wordsFor(monster.depths) or "",
    }
end

---@param chronicle Chronicle
---@return Memoir[] entries of the monsters that have been met, the shallowest first
---@return string tally
function memoirs.bestiary(chronicle)
    local native = campaign.turningUp("monster")
    local hostile = lists.filter(registry:all("monster"), function(monster)
        return not monster.friendly
            and (chronicle.met[monster.id] or lists.indexOf(native, monster))
    end)
    local met = lists.filter(hostile, function(monster)
        return chronicle.met[monster.id]
    end)
    table.sort(met, function(a, b)
        return (a.depths and a.depths[1] or math.huge) < (b.depths and b.depths[1] or math.huge)
    end)
    local entries = lists.map(met, function(monster)
        return entryOf(monster, chronicle)
    end)
    local toughens = lists.find(campaign.turningUp("furnisher"), function(furnisher)
        return furnisher.id == "veterans"
    end)
    local tally = ("%d of %d have been met."):format(#met, #hostile)
    return entries, toughens and tally .. TOUGHER or tally
end

---@param run GameRunner
---@return Memoir[] entries of the meters that are showing
function memoirs.meters(run)
    return lists.map(displays.readings(run), function(reading)
        local meter = reading.meter
        local entry =
            { title = meter.name, aside = reading.words, sprite = meter.sprite or meter.id }
        entry.details = campaign.words(meter.description)
        return entry
    end)
end

---@param run table<string, string|integer> as the history has it
---@return string lines its route, kit and lessons
function memoirs.storyOf(run)
    local lines = {}
    for _, part in ipairs({ "route", "kit", "lessons" }) do
        local isTold = (run[part] or "") ~= ""
        lines[#lines + 1] = isTold and ("%s: %s."):format(texts.capitalised(part), run[part]) or nil
    end
    return table.concat(lines, "\n")
end

---@param run PastRun any of whose fields may be missing
---@return Memoir
local function accountOf(run)
    local function field(name)
        return run[name] or "?"
    end
    local fate = run.result == "won" and ("won in %s turns"):format(field("turns"))
        or ("fell to %s at depth %s"):format(field("cause"), field("depth"))
    local challenge = (run.challenge or "0") ~= "0" and ", challenge " .. run.challenge or ""
    local origin = ("Seed %s, %s mode%s, score %s."):format(
        field("seed"),
        field("mode"),
        challenge,
        field("score")
    )
    local hero = registry:entry("hero", field("hero"))
    return {
        title = ("%s %s"):format(field("name"), fate),
        details = texts.trim(origin .. "\n" .. memoirs.storyOf(run)),
        sprite = hero and hero.value.sprite,
        aside = field("date"),
    }
end

---@param chronicle Chronicle
---@return Memoir[] entries the latest first
function memoirs.history(chronicle)
    local runs, entries = chronicle.runs, {}
    for index = #runs, math.max(1, #runs - MOST_RUNS_SHOWN + 1), -1 do
        table.insert(entries, accountOf(runs[index]))
    end
    return entries
end

return memoirs
