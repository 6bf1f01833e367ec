local state = require("engine.state")

---A saved state as plain data, for a migration to change. Its instances have no behaviour, only the
---names of their classes, so a migration depends on none of today's.
---@class StoredState
---@field root table
---@field instances table[]
---@field private classes table<string, table> by name
---@field private names table<table, string> by class
---@overload fun(bytes: string): StoredState
local StoredState = class()

---Damaged bytes are an error.
function StoredState:init(bytes)
    self.classes, self.names = {}, {}
    local root, instances = state.decode(bytes, self.classes, true)
    self.root, self.instances = root or error(instances, 0), instances --[=[@as table[]]=]
    for name, made in pairs(self.classes) do
        self.names[made] = name
    end
end

---@param value any
---@return string? name of its class
function StoredState:classOf(value)
    return self.names[debug.getmetatable(value)]
end

---@generic T: table
---@param name string of a class
---@param fields T
---@return T fields now an instance of that class
function StoredState:make(name, fields)
    local made = self.classes[name] or {}
    self.classes[name], self.names[made] = made, name
    if not debug.getmetatable(fields) then
        table.insert(self.instances, fields)
    end
    return setmetatable(fields, made)
end

---@param world World
---@return string bytes
function StoredState:encode(world)
    local serials = {}
    for serial, instance in ipairs(self.instances) do
        serials[instance] = serial
    end
    for _, made in pairs(self.classes) do
        function made.__order(instance)
            return "instance", serials[instance]
        end
    end
    return state.encode(world, self.root, self.names)
end

return StoredState
