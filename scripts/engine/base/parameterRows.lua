-- The lines that a panel shows for a parameter's control.
local lists = require("engine.base.lists")
local parameters = require("engine.base.parameter")

---One line of a panel. It holds only text and numbers, so drawing it runs nothing of a script's.
---@class ParameterRow
---@field label string
---@field value string
---@field share? number for a slider, where it stands
---@field slide? fun(share: number)
---@field press? fun()
---@field edit? fun(typed: string)
---@field isButton? boolean

---@alias ChangeControl fun(control: Control, value?: any)

local CHANNELS = { "r", "g", "b", "a" }
local BLACK = { r = 0, g = 0, b = 0, a = 255 }

---@param value any
---@return string
local function shown(value)
    if math.type(value or false) ~= "float" then
        return tostring(value)
    end
    local isSmall = value ~= 0 and math.abs(value) < 0.1
    return (isSmall and "%.2g" or "%.2f"):format(value)
end

---@param value number
---@param low number
---@param high number
---@return number share from 0 to 1; 0 if the range is empty
local function shareOf(value, low, high)
    local share = (value - low) / (high * 1.0 - low)
    return share > 0 and math.min(share, 1) or 0
end

---@param value number
---@return integer
local function rounded(value)
    return math.floor(value + 0.5)
end

---@type table<string, fun(control: Control, value: any, change: ChangeControl): ParameterRow[]>
local rowsByKind = {}

function rowsByKind.number(control, value, change)
    local low, high = control.low or 0, control.high or 1
    local function slide(share)
        local chosen = low + share * (high - low)
        change(control, control.kind == "integer" and rounded(chosen) or chosen + 0.0)
    end
    local share = shareOf(tonumber(value) or low, low, high)
    return { { label = control.name, value = shown(value), share = share, slide = slide } }
end

rowsByKind.integer = rowsByKind.number

function rowsByKind.boolean(control, value, change)
    local function press()
        change(control, not parameters.get(control))
    end
    return { { label = control.name, value = value and "on" or "off", press = press } }
end

---Each panel has its own way of taking text, and adds it to this row.
function rowsByKind.text(control, value)
    return { { label = control.name, value = ('"%s"'):format(value) } }
end

function rowsByKind.color(control, value, change)
    local present = {}
    for _, channel in ipairs(CHANNELS) do
        present[channel] = type(value) == "table" and tonumber(value[channel]) or BLACK[channel]
    end
    return lists.map(CHANNELS, function(channel)
        local function slide(share)
            present[channel] = rounded(share * 255)
            change(control, control.rules.color(present.r, present.g, present.b, present.a))
        end
        return {
            label = control.name .. "." .. channel,
            value = shown(present[channel]),
            share = shareOf(present[channel], 0, 255),
            slide = slide,
        }
    end)
end

function rowsByKind.action(control, _, change)
    local function press()
        change(control)
    end
    return { { label = control.name, value = "", press = press, isButton = true } }
end

function rowsByKind.watch(control, value)
    return { { label = control.name, value = shown(value) } }
end

---It runs the script's code. A control that fails, as a watch often does, shows a question mark.
---@param control Control
---@param change ChangeControl what a row does when it is used
---@param try fun(action: function): boolean, any as `pcall`, within the script's limits
---@return ParameterRow[]
return function(control, change, try)
    local succeeded, rows = try(function()
        return rowsByKind[control.kind](control, (parameters.get(control)), change)
    end)
    return succeeded and rows or { { label = control.name, value = "?" } }
end
