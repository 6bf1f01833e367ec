-- Every binding, as the language-server definitions declare it.
local bundle = require("engine.bundle")
local folders = require("engine.base.folders")

local bindings = {}

---@class Binding
---@field module string
---@field class? string for a method
---@field name string
---@field title string such as "World:move" or "storage.read"
---@field types string[] of its parameters, `self` included; an optional one ends in "?"

---@return Binding[]
function bindings.all()
    local found = {}
    for _, path in ipairs(folders.filesBelow("scripts/types/engine")) do
        local module = path:match("(%a+)%.lua$")
        for comments, fullName in bundle.read(path):gmatch("(.-)\nfunction ([%w.:]+)%(") do
            local class, name = fullName:match("^(%a+):"), fullName:match("%w+$")
            local types = { class }
            for optional, type in comments:gmatch("@param %w+(%??) (%S+)") do
                table.insert(types, type .. optional)
            end
            table.insert(found, {
                module = "engine." .. module,
                class = class,
                name = name,
                title = class and fullName or module .. "." .. name,
                types = types,
            })
        end
    end
    return found
end

---The Lua types that a declared type admits. A native class stands for itself.
---@param declared string
---@param classes table<string, any> the native ones, as keys
---@return table<string, boolean>
function bindings.admitted(declared, classes)
    local admitted = { ["nil"] = declared:find("%?$") ~= nil }
    for choice in declared:gsub("%?$", ""):gmatch("[^|]+") do
        if choice == "integer" or choice == "number" then
            admitted.number = true
        elseif choice == "string" or choice:find('^"') then
            admitted.string = true
        elseif choice == "function" or choice:find("^fun%(") then
            admitted["function"] = true
        elseif classes[choice] or choice == "boolean" or choice == "thread" or choice == "any" then
            admitted[choice] = true
        else
            admitted.table = true
        end
    end
    return admitted
end

---@param value any
---@return string kind its Lua type, or its native class
function bindings.kindOf(value)
    local metatable = type(value) == "userdata" and debug.getmetatable(value)
    return metatable and metatable.__name or type(value)
end

return bindings
