local RunFolder = require("engine.recording.RunFolder")
local Session = require("games.dungeon.saves.Session")
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local saveFile = require("engine.state.saveFile")
local storage = require("engine.storage")

---@class SavedRun
---@field stem string its files' path, without the extension
---@field number integer
---@field played integer when, in seconds
---@field summary? table<string, string>
---@field fault? string why it cannot be read, in place of a summary

---The dungeon's runs. Each has a numbered save and a recording.
---@class SaveFolder: RunFolder
---@overload fun(dataDir?: string): SaveFolder
local SaveFolder = class(RunFolder)

function SaveFolder:init(dataDir)
    RunFolder.init(self, dataDir, "runs")
end

---@param saved SavedRun
---@return string? campaign nil if the run cannot be read; the first if its own is not loaded
function SaveFolder.campaignOf(saved)
    local entry = saved.summary and registry:resolve("campaign", saved.summary.campaign)
    return saved.summary and (entry and entry.id or campaign.first())
end

---@param id string a campaign
---@return SavedRun[] runs those of it that are not yet won or lost, and any that cannot be read
function SaveFolder:unfinishedOf(id)
    return lists.filter(self:unfinished(), function(saved)
        return (SaveFolder.campaignOf(saved) or id) == id
    end)
end

---@return SavedRun[] runs those not yet won or lost, latest first
function SaveFolder:unfinished()
    local folder, runs, latest = self:path(), {}, { number = 0 }
    for _, name in ipairs(folder and storage.list(folder) or {}) do
        local number, extension = RunFolder.parseName(name)
        if number and extension == "save" then
            local path = folder .. "/" .. name
            local save, fault = saveFile.read(path)
            local run = { stem = path:sub(1, -#".save" - 1), number = number, fault = fault }
            run.summary = save and save.summary
            run.played = save and math.tointeger(tonumber(save.summary.played or "")) or 0
            latest = number > latest.number and run or latest
            runs[#runs + 1] = not (save and save.summary.result) and run or nil
        end
    end
    -- An unreadable save has no date. If it is the newest run, it must not be passed over.
    latest.played = latest.fault and math.maxinteger or latest.played
    table.sort(runs, function(a, b)
        return a.played > b.played or (a.played == b.played and a.number > b.number)
    end)
    return runs
end

function SaveFolder:labelOf(run)
    local save = saveFile.read(run.stem .. ".save")
    if not save then
        return RunFolder.labelOf(self, run)
    end
    local summary = save.summary
    local label = "Run %d: %s at depth %s, seed %s"
    return label:format(run.number, summary.result or "unfinished", summary.depth, summary.seed)
end

---After a crash, or a tab that was closed, the last turns are only in the recording.
function SaveFolder:bringUpToDate(run)
    local save = saveFile.read(run.stem .. ".save")
    local session = save and not save.summary.result and Session.resume(run.stem)
    if session then
        session:close()
    end
end

---Copies a save from elsewhere into the folder, as a new run.
---@param path string
---@return string? stem
---@return string? reason
function SaveFolder:adopt(path)
    local save, reason = saveFile.read(path)
    if not save or save.summary.result then
        return nil, reason or path .. ": this run is over; its recording can be watched"
    end
    local recorder, stem = self:claim()
    if not recorder then
        return nil, stem
    end
    reason = select(2, saveFile.copy(path, stem .. ".save"))
    recorder:close()
    return not reason and stem or nil, reason
end

return SaveFolder
