local Journal = require("lib.Journal")
local saveFile = require("lib.saveFile")
local storage = require("engine.storage")

---@class SavedRun
---@field stem string its files' path, without the extension
---@field number integer
---@field played integer when, in seconds
---@field summary? table<string, string>
---@field fault? string why it cannot be read, in place of a summary

---The `runs` folder of a data folder. Each run has a numbered save and a journal.
---@class SaveFolder
---@field private dataDir? string
---@overload fun(dataDir?: string): SaveFolder
local SaveFolder = class()

function SaveFolder:init(dataDir)
    self.dataDir = dataDir
end

---@private
---@return string? path
---@return string? reason
function SaveFolder:path()
    local root, reason = self.dataDir, nil
    if not root then
        root, reason = storage.userFolder()
    end
    return root and root .. "/runs", reason
end

---@param name string
---@return integer? number
---@return string? extension
local function parseName(name)
    local digits, extension = name:match("^run%-(%d+)%.(%a+)$")
    return digits and #digits <= 9 and math.tointeger(tonumber(digits)) or nil, extension
end

---Takes the next free number, even if another copy of the game wants it too.
---@return string? stem
---@return Journal|string? journal or the reason for failing
function SaveFolder:claim()
    local folder, reason = self:path()
    local made
    if folder then
        made, reason = storage.makeFolder(folder)
    end
    if not (folder and made) then
        return nil, reason
    end

    local number = 0
    for _, name in ipairs(storage.list(folder) or {}) do
        number = math.max(number, parseName(name) or 0)
    end
    while true do
        number = number + 1
        local stem = ("%s/run-%04d"):format(folder, number)
        local journal, fault, taken = Journal.open(stem .. ".journal", true)
        if not taken then
            return journal and stem, journal or fault
        end
    end
end

---@return SavedRun[] runs those not yet won or lost, latest first
function SaveFolder:unfinished()
    local folder, runs, latest = self:path(), {}, { number = 0 }
    for _, name in ipairs(folder and storage.list(folder) or {}) do
        local number, extension = parseName(name)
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

return SaveFolder
