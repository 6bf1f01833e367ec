-- State is plain data, and this turns it into bytes and back. An instance is stored by the
-- name of its class, so a name is part of the save format.
local World = require("engine.world")
local state = require("engine.state")

local plain = {}

local NO_TILES = World.new(1, 1)

local classesByName, namesByClass = {}, {}

---After loading, each instance's `restored` method is called, if it has one.
---@param name string
---@param class any
function plain.register(name, class)
    classesByName[name], namesByClass[class] = class, name
end

---@param world World? nil for data that has no tiles
---@param root table
---@return string
function plain.encode(world, root)
    return state.encode(world or NO_TILES, root, namesByClass)
end

---@param world World
---@param root table
---@return string hash 16 hexadecimal digits
function plain.hash(world, root)
    return state.hash(world, root, namesByClass)
end

---@param bytes string
---@return any root nil if the bytes cannot be used
---@return string? reason
function plain.decode(bytes)
    for _, class in next, classesByName do
        rawset(class, "__gc", nil) -- a finaliser could not be interrupted
    end
    local root, instances = state.decode(bytes, classesByName)
    if not root then
        return nil, instances --[[@as string]]
    end
    for _, instance in
        ipairs(instances --[[@as table]])
    do
        local restored = debug.getmetatable(instance).restored
        if restored then
            restored(instance)
        end
    end
    return root
end

plain.register("vec2", require("codea.vec2"))
plain.register("color", require("codea.color"))

return plain
