-- Reading a run back from its save and its recording. A fault is raised, and changes neither.
local Fault = require("lib.Fault")
local Playback = require("recording.Playback")
local Recording = require("recording.Recording")
local game = require("dungeon.game")
local saveFile = require("lib.saveFile")
local storage = require("engine.storage")

local runFiles = {}

---@param run GameRunner
---@return table<string, string|integer> facts what the run started from
function runFiles.origins(run)
    return { seed = run.seed, mode = run.mode }
end

---@param stem string
---@return string path a run keeps the name that its recording began with
function runFiles.recordingOf(stem)
    local journal = stem .. ".journal"
    return storage.read(journal, Recording.LARGEST_FILE) and journal or stem .. ".recording"
end

---A mod that is gone matters only if the state holds one of its names.
---@param save Save
---@param path string
local function checkMods(save, path)
    local loaded = " " .. game.library:modIds() .. " "
    for id in (save.summary.mods or ""):gmatch("%S+") do
        if not loaded:find(" " .. id .. " ", 1, true) and save.bytes:find(id .. ":", 1, true) then
            error(Fault(("%s: this run needs the mod '%s'"):format(path, id)))
        end
    end
end

---@param path string
---@return GameRunner run
---@return integer count
---@return boolean wasTainted
local function readSave(path)
    local save, reason = saveFile.read(path)
    local count = save and math.tointeger(tonumber(save.summary.commands or ""))
    if not (save and count and count >= 0) then
        error(Fault(reason or path .. ": not a dungeon save"))
    end
    checkMods(save, path)
    return game.decode(save.bytes, path), count, save.summary.tainted ~= nil
end

---@param stem string
---@param recorder Recorder
---@return GameRunner run
---@return integer count of commands since it began
---@return string? remark
---@return boolean wasTainted by mods or --dev
function runFiles.restore(stem, recorder)
    local run, count, wasTainted = readSave(stem .. ".save")
    local recording = recorder:recover(game, runFiles.origins(run))
    if not recording or recording.last.number <= count then
        return run, count, nil, wasTainted
    end

    local playback = Playback(game, recording)
    playback:beginAt(run, count)
    repeat
    until not playback:advance()
    if playback.halt then
        error(playback.halt)
    end
    local remark = "The scripts have changed, so the last turns went differently."
    return playback.run, playback.number, playback.divergence and remark, wasTainted
end

return runFiles
