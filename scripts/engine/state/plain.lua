-- State is plain data, and this turns it into bytes and back. An instance is stored by the
-- name of its class, so a name is part of the save format.
local Capture = require("engine.state.Capture")
local Words = require("engine.state.Words")
local World = require("engine.world")
local state = require("engine.state")

local plain = {}

local NO_TILES = World.new(1, 1)
local classOf = debug.getmetatable

local classesByName, namesByClass, restorers = {}, {}, {}

---@param name string
---@param class any
---@param restore? fun(instance: any) called for each instance that has been loaded
function plain.register(name, class, restore)
    classesByName[name], namesByClass[class], restorers[class] = class, name, restore
end

---Lets what was stored under a class's old name load.
---@param name string
---@param class any
function plain.registerFormer(name, class)
    classesByName[name] = class
end

---@param world World? nil for data that has no tiles
---@param root table
---@return Capture
function plain.capture(world, root)
    return Capture(state.capture(world or NO_TILES, root, namesByClass, Words))
end

---@param world World?
---@param root table
---@return string bytes
---@return string hash 16 hexadecimal digits
function plain.encode(world, root)
    local capture = plain.capture(world, root)
    return capture:bytes(), capture.hash
end

---@param bytes string
---@return any root nil if the bytes cannot be used
---@return any instances all of them, or else the reason
function plain.decode(bytes)
    for _, class in next, classesByName do
        rawset(class, "__gc", nil) -- a finaliser could not be interrupted
    end
    local root, instances = state.decode(bytes, classesByName)
    ---@cast instances table[]
    for index = 1, root and #instances or 0 do
        local restore = restorers[classOf(instances[index])]
        if restore then
            restore(instances[index])
        end
    end
    return root, instances
end

plain.register("Words", Words)
plain.register("vec2", require("engine.base.vec2"))
plain.register("color", require("engine.base.color"))

return plain
