-- Codea's parameter controls. Each sets a global of the script that declared it, and the
-- developer's panel shows them all.

---@class Control
---@field kind "number"|"integer"|"boolean"|"text"|"color"|"action"|"watch"
---@field name string
---@field globals table
---@field low? number
---@field high? number
---@field callback? function
---@field wasMoved? boolean by hand, so that its value outlasts a reload

local parameters = {
    ---@type Control[]
    controls = {},
}

---@param control Control
---@return any value
function parameters.get(control)
    if control.kind == "watch" then
        return assert(load("return " .. control.name, "=watch", "t", control.globals))()
    end
    return rawget(control.globals, control.name)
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
---@return ParameterLibrary parameter for the script that has those globals
function parameters.libraryFor(globals)
    local function add(control, initial)
        if type(control.name) ~= "string" then
            error("a parameter needs a name", 3)
        end
        control.globals = globals
        table.insert(parameters.controls, control)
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
            return color(255)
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
