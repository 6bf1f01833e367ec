local clock = require("engine.clock")
local readKeptText = require("engine.base.readKeptText")
local storage = require("engine.storage")
local texts = require("engine.base.texts")

---A text file in the data folder that is only ever added to, so that nothing in it can be lost.
---@class Ledger
---@field private path? string
---@field private subject string
---@overload fun(dataDir: string?, game: string, subject: string): Ledger
local Ledger = class()

local LARGEST_FILE, SECONDS_OF_PATIENCE = 16 << 20, 0.5

---@param dataDir string?
---@param game string
---@param subject string one word, such as "scores"
function Ledger:init(dataDir, game, subject)
    local folder = dataDir or storage.userFolder()
    self.path, self.subject = folder and ("%s/%s-%s.txt"):format(folder, game, subject), subject
end

---@private
---@return string? text
---@return string? reason
function Ledger:read()
    if not self.path then
        return ""
    end
    local text, reason = readKeptText(self.path, LARGEST_FILE)
    if text and text ~= "" and not text:find("^undercroft%-" .. self.subject .. " 1%s") then
        return nil, ("%s: not %s that this Undercroft can read"):format(self.path, self.subject)
    end
    return text, reason
end

---@return string[] lines
---@return string? reason why there may be others, short enough for one line of a screen
function Ledger:lines()
    local text, reason = self:read()
    local brief = reason and reason:match("[^/]*%-" .. self.subject .. "%.txt.*")
    return texts.lines(text or ""), brief or reason
end

---Another copy of the game may be adding a line too.
---@private
---@return Log? log
---@return string? reason
function Ledger:lock()
    local deadline = clock.seconds() + SECONDS_OF_PATIENCE
    while true do
        local log, reason, taken = storage.openLog(self.path or "", false)
        if not taken or clock.seconds() > deadline then
            return log, reason
        end
    end
end

---@param line string
---@return boolean? added
---@return string? reason
function Ledger:add(line)
    local log, reason = self:lock()
    if not log then
        return nil, reason
    end
    local text, added
    text, reason = self:read()
    if text then
        local heading = ("undercroft-%s 1\n"):format(self.subject)
        local opening = text == "" and heading or text:sub(-1) ~= "\n" and "\n" or ""
        added, reason = log:append(opening .. line .. "\n")
        reason = reason and self.path .. ": " .. reason
    end
    log:close()
    return added, reason
end

return Ledger
