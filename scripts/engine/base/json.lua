-- The JSON that commands print, and read back.
local dkjson = require("engine.base.dkjson")

local json = {
    ---Stands for a value that is absent, since a field that is nil is left out.
    null = dkjson.verbatim("null"),
}

local SPACED = { [","] = ", ", [":"] = ": " }

local library

---An empty table is written as a list. It is an error if dkjson is not installed.
---@param record any
---@param keyOrder? string[] for objects at any depth; other keys follow, sorted
---@return string line without a line ending
function json.line(record, keyOrder)
    library = library or dkjson.load()
    local pieces = {}
    library.encode(record, { keyorder = keyOrder, buffer = pieces })
    for index, piece in ipairs(pieces) do
        pieces[index] = SPACED[piece] or piece
    end
    return table.concat(pieces)
end

---A null is read as nil.
---@param line string
---@return any value nil unless the line holds one value and no more
---@return string? complaint
function json.read(line)
    library = library or dkjson.load()
    local decoded, value, position, complaint = pcall(library.decode, line)
    if not decoded or complaint then
        return nil, complaint or "it is nested too deeply"
    elseif line:find("%S", position) then
        return nil, "there is more after its end"
    end
    return value
end

return json
