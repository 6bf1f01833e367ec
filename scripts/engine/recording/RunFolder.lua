local Recorder = require("engine.recording.Recorder")
local storage = require("engine.storage")

---@class RunOnDisk
---@field number integer
---@field stem string its files' path, without the extension
---@field extensions string[] of those files

---A folder in the data folder, whose files are numbered by run.
---@class RunFolder
---@field private dataDir? string
---@field private name string
---@overload fun(dataDir: string?, name: string): RunFolder
local RunFolder = class()

function RunFolder:init(dataDir, name)
    self.dataDir, self.name = dataDir, name
end

---@return string? path
---@return string? reason
function RunFolder:path()
    local root, reason = self.dataDir, nil
    if not root then
        root, reason = storage.userFolder()
    end
    return root and root .. "/" .. self.name, reason
end

---@param name string
---@return integer? number
---@return string? extension
function RunFolder.parseName(name)
    local digits, extension = name:match("^run%-(%d+)%.(%a+)$")
    return digits and #digits <= 9 and math.tointeger(tonumber(digits)) or nil, extension
end

---@return RunOnDisk[] runs the latest first
function RunFolder:runs()
    local folder, runs, byNumber = self:path(), {}, {}
    for _, name in ipairs(folder and storage.list(folder) or {}) do
        local number, extension = RunFolder.parseName(name)
        if number and not byNumber[number] then
            local stem = folder .. "/" .. name:match("^[^.]*")
            byNumber[number] = { number = number, stem = stem, extensions = {} }
            table.insert(runs, byNumber[number])
        end
        if number then
            table.insert(byNumber[number].extensions, extension)
            table.sort(byNumber[number].extensions)
        end
    end
    table.sort(runs, function(a, b)
        return a.number > b.number
    end)
    return runs
end

---@param run RunOnDisk
---@return string
function RunFolder:labelOf(run)
    return "Run " .. run.number
end

---Makes each of the run's files whole by itself, before it is handed out.
---@param _run RunOnDisk
function RunFolder:bringUpToDate(_run) end

---Takes the next free number, even if another copy of the game wants it too.
---@return Recorder? recorder
---@return string stem its files' path without the extension, or the reason for failing
function RunFolder:claim()
    local folder, reason = self:path()
    local made
    if folder then
        made, reason = storage.makeFolder(folder)
    end
    if not (folder and made) then
        return nil, tostring(reason)
    end

    local latest = self:runs()[1]
    local number = latest and latest.number or 0
    while true do
        number = number + 1
        local stem = ("%s/run-%04d"):format(folder, number)
        local recorder, fault, taken = Recorder.open(stem .. ".recording", true)
        if not taken then
            return recorder, recorder and stem or tostring(fault)
        end
    end
end

return RunFolder
