-- Finds the vaults and levels that are not built as they look in an editor.
local Fault = require("engine.base.Fault")
local bundle = require("engine.bundle")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local texts = require("engine.base.texts")

---@param map string
---@param source string of the file that gives it
---@return string? complaint
local function complaintAboutRows(map, source)
    local rows = lists.filter(texts.lines(map), function(line)
        return line:find("%S")
    end)
    local indents = table.concat(lists.map(rows, function(row)
        return row:match("^%s*")
    end))
    if indents:find("\t") and indents:find(" ") then
        for _, row in ipairs(rows) do
            if row:match("^\t*") ~= rows[1]:match("^\t*") then
                return "its rows do not line up, as they are indented with both tabs and spaces"
            end
        end
    end
    if #rows > 1 and rows[2]:find("^%s") and source:find("[[" .. rows[1], 1, true) then
        return "its rows do not line up; start the first on the line after the [["
    elseif lists.indexOf(lists.map(texts.lines(texts.trim(map)), texts.trim), "") and #rows > 0 then
        return "a blank line in the map is dropped; write # for a row of rock"
    end
end

---@param legend table
---@return string? complaint
local function complaintAboutLegend(legend)
    for _, symbol in ipairs({ "#", ".", " " }) do
        if legend[symbol] then
            return ("the legend's '%s' is passed over; choose another symbol"):format(symbol)
        end
    end
end

---@param mod Mod
---@return Fault[] warnings
return function(mod)
    local warnings = {}
    local function warn(entry, field, complaint)
        local origin = entry.origins[field] or entry
        if complaint and origin.mod == mod then
            local message = ("%s '%s': %s"):format(entry.kind, entry.id, complaint)
            table.insert(warnings, Fault.warning(message, Fault.placeOfWord(origin.place, field)))
        end
    end
    local drawn = lists.filter(registry:entriesOf("layout"), function(layout)
        return layout.members.map
    end)
    for _, entry in ipairs(lists.extend(drawn, registry:entriesOf("vault"))) do
        local place = (entry.origins.map or entry).place
        local source = place and bundle.read(place.file) or ""
        warn(entry, "map", complaintAboutRows(entry.value.map, source))
        warn(entry, "legend", complaintAboutLegend(entry.value.legend))
    end
    return warnings
end
