local Fault = require("engine.base.Fault")
local Recording = require("engine.recording.Recording")
local console = require("engine.base.console")
local games = require("engine.mods.games")
local lists = require("engine.base.lists")
local verdict = require("engine.recording.verdict")

---Reads a recording, and raises a Fault unless there is something in it to play.
---@param path string
---@return Recording
return function(path)
    local recording = Recording.read(path)
    local remark = verdict.ofRelease(recording)
    if remark then
        console.note(path .. ": " .. remark)
    end
    if not lists.indexOf(games.names, recording.facts.game) then
        error(Fault(("%s: this Undercroft has no game '%s'"):format(path, recording.facts.game)))
    elseif recording.last == recording.first then
        error(recording.damage or Fault(path .. ": this recording is cut short before its start"))
    end
    return recording
end
