-- What every game's Scenario shares: the assertions that written tests use, and its start.
local Examiner = require("engine.hunting.Examiner")
local Fault = require("engine.base.Fault")
local FileLocals = require("engine.hunting.FileLocals")
local Playback = require("engine.recording.Playback")
local Recording = require("engine.recording.Recording")
local blame = require("engine.mods.blame")
local bundle = require("engine.bundle")
local dice = require("engine.state.dice")
local games = require("engine.mods.games")
local lists = require("engine.base.lists")
local random = require("engine.random")
local scope = require("engine.mods.scope")

local scenarios = {}

---Call it before a scenario is made, so that no earlier one changes how it goes.
---@param gameName string
function scenarios.prepare(gameName)
    FileLocals.of(games.rules(gameName).library)
    dice.stream = random.stream(0, "outside play")
end

---A mod's test reaches only what is in the mod.
---@param gameName string
---@param name any of a file beside the running test
---@return any run as it is at the start of that recording
function scenarios.startOf(gameName, name)
    if type(name) ~= "string" or not name:find("^[^/]+%.recording$") then
        error("a recording is named as 'NAME.recording', and lies beside the test", 0)
    end
    local path = (assert(blame.placeOfCaller()).file:match("^.*/") or "") .. name
    local text = scope.current.mod and (bundle.read(path) or error(path .. ": no such file", 0))
    local recording = text and Recording(text, path) or Recording.read(path)
    local playback = Playback(games.rules(gameName), recording)
    playback:begin()
    return playback.run or error(playback.halt or Fault(path .. ": it has no start"))
end

---@param fault Finding?
---@param step string?
local function refuse(fault, step)
    if fault then
        local lines = lists.map(fault.callers or {}, function(line)
            return line:find("luaunit%.lua:") and "" or "\n  called from " .. line
        end)
        local when = step and (" (at '%s')"):format(step) or ""
        error(tostring(Fault(fault.message .. when, fault.place)) .. table.concat(lines), 0)
    end
end

---@param examiner Examiner
---@param steps any[]
---@param events Event[] gets what happened
local function playAll(examiner, steps, events)
    for _, step in ipairs(steps) do
        assert(type(step) == "string", "a command is a string")
        refuse(examiner:play(step), step)
        lists.extend(events, examiner.events)
    end
end

---@param manner Manner
---@param run any
---@param steps string[]
---@param events Event[] gets what happened
function scenarios.assertSound(manner, run, steps, events)
    local examiner = Examiner(manner, run)
    refuse(examiner:begin())
    playAll(examiner, steps, events)
end

---@param manner Manner
---@param run any
---@param steps string[]
---@param events Event[] gets what happened
function scenarios.assertSurvivesLoading(manner, run, steps, events)
    local examiner = Examiner(manner, run)
    refuse(examiner:begin())
    examiner:save()
    playAll(examiner, steps, events)
    refuse(examiner:compareWithLoaded())
end

return scenarios
