-- The part of a game's public module that adds and changes content.
local blame = require("engine.mods.blame")
local frozen = require("engine.base.frozen")
local lists = require("engine.base.lists")
local schema = require("engine.mods.schema")
local scope = require("engine.mods.scope")
local spelling = require("engine.base.spelling")

local registrar = {}

local LARGEST_NUMBER = 1000000

---@param registry Registry
---@param name any
---@return string name
function registrar.checkedName(registry, name)
    if not registry.isOpen then
        error("content can be registered, changed or tuned only while its file loads", 0)
    elseif type(name) ~= "string" or not name:find("^%a[%w_:]*$") then
        error("a name must be a word of letters, digits and _", 0)
    end
    return name
end

---@param registry Registry
---@param kinds string[] those that scripts may register
---@return any register adds content, under a name that is the mod's own
---@return any replace puts a whole new definition in place of one that is there
---@return any patch changes just the given fields or methods
function registrar.verbs(registry, kinds)
    local register, replace, patch = {}, {}, {}
    for _, kind in ipairs(kinds) do
        register[kind] = function(name, given)
            if registrar.checkedName(registry, name):find(":") then
                error("leave the mod's id out of a new name; it is added for you", 0)
            end
            registry:add(kind, name, given)
        end
        replace[kind] = function(name, given)
            registry:change(kind, registrar.checkedName(registry, name), given, false)
        end
        patch[kind] = function(name, given)
            registry:change(kind, registrar.checkedName(registry, name), given, true)
        end
    end
    return register, replace, patch
end

---A new value must be of the same type as the default, where any number will do for a float.
---@param registry Registry
---@param numbers table<string, number|boolean>
---@param ranges table<string, [number, number]> for those that cannot be from 0 to a million
---@return fun(name: string, value: number|boolean) tune
---@return any view read-only
function registrar.tuning(registry, numbers, ranges)
    local tuners, defaults = {}, lists.copy(numbers)
    local function tune(name, value)
        local origin = { mod = scope.current.mod, place = blame.placeOfCaller(), isChange = true }
        local function complain(message)
            registry:report(message, origin.place)
        end
        local default = defaults[registrar.checkedName(registry, name)]
        if default == nil then
            return complain(spelling.unknown("number", name, spelling.keysOf(numbers)))
        end
        local field = { type = math.type(default) == "integer" and "integer" or type(default) }
        if field.type ~= "boolean" then
            field.low, field.high = table.unpack(ranges[name] or { 0, LARGEST_NUMBER })
        end
        if schema.checkValue(name, value, field, complain) ~= nil then
            registry:noteConflict(("the number '%s'"):format(name), tuners[name], origin)
            if origin.mod then
                origin.mod.changesOthers = true
            end
            numbers[name], tuners[name] = field.type == "number" and value + 0.0 or value, origin
        end
    end
    return tune, frozen.view(numbers, "a number of the rules (use tune)")
end

---@param what string
---@param members table
---@return table copy for which an unknown name is an error
function registrar.closedCopy(what, members)
    local copy = lists.copy(members)
    return setmetatable(copy, {
        __index = function(_, name)
            error(spelling.unknown(what, name, spelling.keysOf(copy)), 2)
        end,
    })
end

---A public module for one sandbox. Nothing done to it reaches the game or another mod.
---@param name string
---@param module table
---@return table
function registrar.copyOf(name, module)
    local copy = registrar.closedCopy("member of " .. name, module)
    for _, verb in ipairs({ "register", "replace", "patch" }) do
        copy[verb] = registrar.closedCopy("kind of content", copy[verb])
    end
    copy.lists = registrar.closedCopy("list function", module.lists)
    return copy
end

return registrar
