-- How a class's fields, and a function, are written on the page.
local lists = require("engine.base.lists")

local entries = {}

---@param member Value|DefinedFunction
---@param code string
---@return string markdown
local function marked(member, code)
    return ("`%s`%s"):format(code, member.needsApi2 and "²" or "")
end

---@param member Value|DefinedFunction
---@return string text
local function meaningOf(member)
    return member.text ~= "" and member.text or error(member.name .. " is not described", 0)
end

---@param fields Value[]
---@param links Links
---@return string[] paragraphs
function entries.ofFields(fields, links)
    local rows = { "| Field | Type | Means |", "|---|---|---|" }
    for _, field in ipairs(fields) do
        local type = links:type(field.type, field.isOptional):gsub("|", "\\|")
        local meaning = meaningOf(field):gsub("\n", " ")
        table.insert(rows, ("| %s | %s | %s |"):format(marked(field, field.name), type, meaning))
    end
    return #fields > 0 and { table.concat(rows, "\n") } or {}
end

---@param defined DefinedFunction
---@return string call such as "run:say(text [, tone [, values]])"
local function callOf(defined)
    local arguments, closing = "", ""
    for index, parameter in ipairs(defined.parameters) do
        local opening = index > 1 and ", " or ""
        if parameter.isOptional then
            opening, closing = index > 1 and " [, " or "[", closing .. "]"
        end
        arguments = arguments .. opening .. parameter.name
    end
    return ("%s(%s%s)"):format(defined.name, arguments, closing)
end

---@param defined DefinedFunction
---@param links Links
---@return string markdown
local function signatureOf(defined, links)
    local call = marked(defined, callOf(defined))
    local types = lists.map(defined.results, function(result)
        return links:type(result.type)
    end)
    return #types > 0 and call .. " → " .. table.concat(types, ", ") or call
end

---@param defined DefinedFunction
---@param links Links
---@return string[] items its parameters, and then whatever is said of its results
local function itemsOf(defined, links)
    local items = lists.map(defined.parameters, function(parameter)
        local name, type = marked(parameter, parameter.name), links:type(parameter.type)
        return ("- %s (%s): %s"):format(name, type, meaningOf(parameter))
    end)
    for _, result in ipairs(defined.results) do
        if result.text ~= "" then
            table.insert(items, "- Result: " .. result.text)
        end
    end
    return items
end

---Its parameters come before its first example.
---@param defined DefinedFunction
---@param links Links
---@return string[] paragraphs
function entries.ofFunction(defined, links)
    local text = meaningOf(defined)
    local summary, examples = text:match("^(.-)\n\n(```.*)$")
    local paragraphs = { "### " .. defined.name, signatureOf(defined, links), summary or text }
    local items = itemsOf(defined, links)
    if #items > 0 then
        table.insert(paragraphs, table.concat(items, "\n"))
    end
    return lists.extend(paragraphs, { examples })
end

return entries
