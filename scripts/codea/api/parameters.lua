-- A project's `parameter`: the engine's, with Codea's looser arguments and its old names.
local check = require("codea.api.check")
local colors = require("codea.api.color")
local engineParameters = require("engine.base.parameter")
local input = require("codea.api.input")
local lists = require("engine.base.lists")
local rowsOf = require("engine.base.parameterRows")
local run = require("codea.api.run")

local parameters = {
    ---@type Control[]
    controls = {},
}

local globals, parameter = run.globals, {}
local protectedCall = globals.pcall

-- Where each is in the list. One that is declared again, as in `draw`, takes its old place.
local positions = {}

---@param control Control
local function keep(control)
    local setsGlobal = control.kind ~= "action" and control.kind ~= "watch"
    local key = setsGlobal and control.name or control.kind .. " " .. control.name
    positions[key] = positions[key] or #parameters.controls + 1
    parameters.controls[positions[key]] = control
end

local declare =
    engineParameters.libraryFor(globals, { keep = keep, load = globals.load, color = colors.new })

---Takes a callback off the end of the arguments, wherever they end.
---@return function? callback
---@return any ... the other arguments
local function callbackAmong(...)
    local arguments, callback = table.pack(...), nil
    for index = 1, arguments.n do
        if type(arguments[index]) == "function" then
            callback, arguments[index] = arguments[index], nil
        end
    end
    return callback, table.unpack(arguments, 1, arguments.n)
end

---@param kind string
---@param convert fun(initial: number): number
---@return function
local function slider(kind, convert)
    return function(name, ...)
        name = check.text(name, 1, kind)
        local callback, low, high, initial = callbackAmong(...)
        low = check.number(low or 0, 2, kind)
        high = high and check.number(high, 3, kind)
        initial = check.number(initial or low, 4, kind)
        declare[kind](name, low, high, convert(initial), callback)
    end
end

parameter.number = slider("number", function(initial)
    return initial + 0.0
end)
parameter.integer = slider("integer", function(initial)
    return math.floor(initial + 0.5)
end)

function parameter.boolean(name, ...)
    local callback, initial = callbackAmong(...)
    declare.boolean(check.text(name, 1, "boolean"), initial and true, callback)
end

function parameter.text(name, ...)
    local callback, initial = callbackAmong(...)
    declare.text(check.text(name, 1, "text"), initial and tostring(initial), callback)
end

function parameter.color(name, ...)
    local callback, r, g, b, a = callbackAmong(...)
    declare.color(check.text(name, 1, "color"), colors.new(r or 255, g, b, a), callback)
end

function parameter.action(label, callback)
    label = check.text(label, 1, "action")
    declare.action(label, function()
        return callback and callback(label)
    end)
end

function parameter.watch(expression)
    declare.watch(tostring(expression))
end

function parameter.clear()
    parameters.controls, positions = {}, {}
end

globals.iparameter, globals.watch = parameter.integer, parameter.watch
globals.iwatch, globals.clearParameters = parameter.watch, parameter.clear
globals.parameter = setmetatable(parameter, {
    __call = function(_, ...)
        return parameter.number(...)
    end,
})

---A slider that is held still does not call back again.
---@type ChangeControl
local function change(control, value)
    if not (control.low and value == engineParameters.get(control)) then
        engineParameters.set(control, value)
    end
end

---It runs the project's code.
---@return ParameterRow[]
function parameters.rows()
    local all = {}
    for _, control in ipairs(parameters.controls) do
        local rows = rowsOf(control, change, protectedCall)
        if control.kind == "text" then
            rows[1].edit = function(typed)
                change(control, (input.edited(tostring(engineParameters.get(control)), typed)))
            end
        end
        lists.extend(all, rows)
    end
    return all
end

return parameters
