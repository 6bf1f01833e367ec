-- Codea's parameter controls. Each sets a global of the script that declared it, and a panel
-- shows them all.
local color = require("engine.base.color")

---What the controls of one sort of script are made with.
---@class ParameterRules
---@field keep fun(control: Control) puts a new control where its panel will find it
---@field load function compiles what is watched, as Lua's `load` does
---@field color fun(r: number, g?: number, b?: number, a?: number): any

---@class Control
---@field kind "number"|"integer"|"boolean"|"text"|"color"|"action"|"watch"
---@field name string
---@field globals table
---@field rules ParameterRules
---@field low? number
---@field high? number
---@field callback? function
---@field evaluate? function what is watched, once it is compiled
---@field wasMoved? boolean by hand, so that its value outlasts a reload

local parameters = {
    ---Those of the game's content and its mods.
    ---@type Control[]
    controls = {},
}

---@type ParameterRules
local FOR_MODS = {
    keep = function(control)
        table.insert(parameters.controls, control)
    end,
    load = load,
    color = color --[[@as function]],
}

---@param control Control
---@return any value
function parameters.get(control)
    if control.kind ~= "watch" then
        return rawget(control.globals, control.name)
    elseif not control.evaluate then
        local source = "return " .. control.name
        control.evaluate = assert(control.rules.load(source, "=watch", "t", control.globals))
    end
    return control.evaluate()
end

---@param control Control
---@param value? any
function parameters.set(control, value)
    if control.kind ~= "action" then
        rawset(control.globals, control.name, value)
    end
    if control.callback then
        control.callback(value)
    end
end

---@param globals table
---@param rules? ParameterRules by default, those for mods
---@return ParameterLibrary parameter for the script that has those globals
function parameters.libraryFor(globals, rules)
    rules = rules or FOR_MODS

    local function add(control, initial)
        if type(control.name) ~= "string" then
            error("a parameter needs a name", 3)
        end
        control.globals, control.rules = globals, rules
        rules.keep(control)
        if initial ~= nil then
            parameters.set(control, initial)
        end
    end

    local function slider(kind, defaultHigh)
        return function(name, low, high, initial, callback)
            low, high = (low or 0) + 0, (high or defaultHigh) + 0
            add(
                { kind = kind, name = name, low = low, high = high, callback = callback },
                (initial or low) + 0
            )
        end
    end

    local function field(kind, default)
        return function(name, initial, callback)
            if type(initial) == "function" then
                initial, callback = nil, initial
            end
            add({ kind = kind, name = name, callback = callback }, initial or default())
        end
    end

    return {
        number = slider("number", 1),
        integer = slider("integer", 10),
        boolean = field("boolean", function()
            return false
        end),
        text = field("text", function()
            return ""
        end),
        color = field("color", function()
            return rules.color(255)
        end),
        action = function(name, callback)
            add({ kind = "action", name = name, callback = callback })
        end,
        watch = function(expression)
            add({ kind = "watch", name = expression })
        end,
    }
end

return parameters
