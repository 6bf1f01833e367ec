-- A save is one line that names the format and checksums the rest, then "name value" lines
-- that sum the game up, a blank line, and the state's bytes.
local state = require("engine.state")
local storage = require("engine.storage")

local saveFile = { VERSION = 2 }

local LARGEST_FILE = 64 << 20

---@class Save
---@field version integer of the format
---@field summary table<string, string>
---@field bytes string

---@param path string
---@param summary table<string, string|integer> values of one line each
---@param bytes string
---@return boolean? written
---@return string? reason
function saveFile.write(path, summary, bytes)
    local parts = {}
    for name, value in pairs(summary) do
        parts[#parts + 1] = ("%s %s\n"):format(name, value)
    end
    local body = table.concat(parts) .. "\n" .. bytes
    if #body > LARGEST_FILE - 100 then
        return nil,
            ("%s: the game is too large to save; the limit is %d bytes"):format(path, LARGEST_FILE)
    end
    return storage.replace(
        path,
        ("undercroft-save %d %s\n"):format(saveFile.VERSION, state.checksum(body)) .. body
    )
end

---@param path string
---@return Save? save
---@return string? reason
function saveFile.read(path)
    local contents, reason = storage.read(path, LARGEST_FILE)
    if not contents then
        return nil, reason
    end
    local version = contents:match("^undercroft%-save (%d+)")
    if not version or tonumber(version) < 1 then
        return nil, path .. ": not an Undercroft save"
    elseif tonumber(version) > saveFile.VERSION then
        return nil,
            ("%s: saved by a newer Undercroft (format %s; this one reads up to %d)"):format(
                path,
                version,
                saveFile.VERSION
            )
    end

    local checksum, body = contents:match("^%S+ %d+ (%x+)\n(.*)$")
    local summaryEnd = body and state.checksum(body) == checksum and body:find("\n\n", 1, true)
    if not summaryEnd then
        return nil, path .. ": this save is damaged (cut short or changed)"
    end
    local summary = {}
    for name, value in body:sub(1, summaryEnd):gmatch("([^ \n]*) ?([^\n]*)\n") do
        summary[name] = value
    end
    return { version = tonumber(version), summary = summary, bytes = body:sub(summaryEnd + 2) }
end

---@param from string
---@param to string
---@return boolean? copied
---@return string? reason
function saveFile.copy(from, to)
    local contents, reason = storage.read(from, LARGEST_FILE)
    if not contents then
        return nil, reason
    end
    return storage.replace(to, contents)
end

return saveFile
