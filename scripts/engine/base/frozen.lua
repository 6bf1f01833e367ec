local order = require("engine.order")

local frozen = {}

local originals = setmetatable({}, { __mode = "k" })

---A read-only view of a table, which follows its changes.
---@generic T
---@param subject T
---@param what string what it is, for the message
---@return T
function frozen.view(subject, what)
    local view = setmetatable({}, {
        __index = subject,
        __newindex = function(_, key)
            error(("%s cannot be changed here, so '%s' cannot be set"):format(what, key), 2)
        end,
        __len = function()
            return #subject
        end,
        __pairs = function()
            return pairs(subject)
        end,
    })
    originals[view] = subject
    return view
end

---@param value any
---@param wrap fun(copy: table): table
---@return any
local function deepCopy(value, wrap)
    if type(value) ~= "table" then
        return value
    end
    local source, copy = originals[value] or value, {}
    for key, member in next, source do
        if type(key) ~= "string" and type(key) ~= "number" then
            order.keys(source) -- refuses a key that has no order
        end
        copy[key] = type(member) == "table" and deepCopy(member, wrap) or member
    end
    return wrap(copy)
end

---A copy that is read-only all the way down.
---@generic T
---@param value T
---@param what string
---@return T
function frozen.copy(value, what)
    return deepCopy(value, function(copy)
        return frozen.view(copy, what)
    end)
end

---A copy that is plain tables all the way down.
---@generic T
---@param value T
---@return T
function frozen.thaw(value)
    return deepCopy(value, function(copy)
        return copy
    end)
end

return frozen
