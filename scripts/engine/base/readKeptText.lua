-- Reads a text file of the data folder. Having none yet is usual; any other failure is not.
local lists = require("engine.base.lists")
local storage = require("engine.storage")
local texts = require("engine.base.texts")

---@param path string
---@param largest integer bytes
---@return string? text empty if there is no such file
---@return string? reason why the one that is there cannot be read
return function(path, largest)
    local bytes, reason = storage.read(path, largest)
    if not bytes then
        local folder, name = path:match("^(.*/)(.*)$")
        if lists.indexOf(storage.list(folder) or {}, name) then
            return nil, reason
        end
        return ""
    end
    local isText, result = pcall(texts.fromFile, bytes, path)
    if not isText then
        return nil, result
    end
    return result
end
