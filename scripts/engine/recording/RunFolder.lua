local Recorder = require("engine.recording.Recorder")
local storage = require("engine.storage")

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

    local number = 0
    for _, name in ipairs(storage.list(folder) or {}) do
        number = math.max(number, RunFolder.parseName(name) or 0)
    end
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
