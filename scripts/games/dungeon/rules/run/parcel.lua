-- Takes a part of a run's state out as bytes, and puts it back. Whatever the rest of the state also
-- refers to stays behind, so that it is still one object afterward.
local Tile = require("games.dungeon.rules.Tile")
local facade = require("engine.mods.facade")
local order = require("engine.order")
local plain = require("engine.state.plain")

local parcel = {}

---Stands in the bytes for something that cannot be there itself. It has one other field.
---@class Token
---@field serial integer
---@field shared? integer a place in the list of what stayed behind
---@field faceOf? any
---@field keyOf? any so that tables keyed by objects have an order
---@field tile? { level: any, x: integer, y: integer }
---@field isHandle? boolean
local Token = class()
plain.register("ParcelToken", Token)

function Token:__order()
    return "Token", self.serial
end

---@param value any
---@return boolean
local function isObject(value)
    return type(value) == "table" or type(value) == "userdata"
end

---@param roots table
---@return table<any, true> objects all that can be reached from there
local function reachableFrom(roots)
    local reached, pending = { [roots] = true }, { roots }
    local function meet(value)
        if isObject(value) and not reached[value] then
            reached[value] = true
            pending[#pending + 1] = type(value) == "table" and value or nil
        end
    end
    while #pending > 0 do
        for key, value in next, table.remove(pending) do
            meet(key)
            meet(value)
        end
    end
    return reached
end

---@param contents table
---@param staying table<any, true>
---@return table copy with tokens in it
---@return any[] shared
local function copyWithTokens(contents, staying)
    local copies, originals, shared, count = {}, {}, {}, 0
    local function token(fields)
        count = count + 1
        fields.serial = count
        return setmetatable(fields, Token)
    end
    local function copy(value)
        if not isObject(value) or copies[value] then
            return isObject(value) and copies[value] or value
        elseif facade.subjectOf(value) then
            copies[value] = token({ faceOf = copy(facade.subjectOf(value)) })
        elseif getmetatable(value) == Tile then
            copies[value] =
                token({ tile = { level = copy(value.level), x = value.x, y = value.y } })
        elseif getmetatable(value) == "Handle" then
            copies[value] = token({ isHandle = true })
        elseif staying[value] then
            shared[#shared + 1] = value
            copies[value] = token({ shared = #shared })
        elseif type(value) == "table" then
            originals[#originals + 1] = value
            copies[value] = debug.setmetatable({}, debug.getmetatable(value))
        end
        return copies[value] or value
    end
    copy(contents)
    for _, original in ipairs(originals) do
        for _, key in ipairs(order.keys(original)) do
            local copiedKey = isObject(key) and token({ keyOf = copy(key) }) or key
            rawset(copies[original], copiedKey, copy(rawget(original, key)))
        end
    end
    return copies[contents], shared
end

---@param world World its map goes in too
---@param contents table
---@param roots table the rest of the state
---@return string bytes
---@return string hash
---@return any[] shared to be kept as state, and given back to `unwrap`
function parcel.wrap(world, contents, roots)
    local copy, shared = copyWithTokens(contents, reachableFrom(roots))
    local bytes, hash = plain.encode(world, { world = world, contents = copy })
    return bytes, hash, shared
end

---Every handle comes back stale.
---@param world World it is given the map
---@param bytes string
---@param shared any[]
---@return table contents
---@return table[] instances
function parcel.unwrap(world, bytes, shared)
    local root, instances = plain.decode(bytes)
    assert(root, instances)
    world:adoptMap(root.world)
    local restored, tables = {}, {}
    local function restore(value)
        if type(value) ~= "table" or restored[value] then
            return type(value) == "table" and restored[value] or value
        elseif debug.getmetatable(value) ~= Token then
            restored[value], tables[#tables + 1] = value, value
        elseif value.isHandle then
            restored[value] = world:spawn(0)
            world:remove(restored[value])
        elseif value.tile then
            restored[value] = Tile.at(restore(value.tile.level), value.tile.x, value.tile.y)
        elseif value.faceOf then
            restored[value] = facade.show(restore(value.faceOf))
        else
            restored[value] = shared[value.shared] or restore(value.keyOf)
        end
        return restored[value]
    end
    restore(root.contents)
    for _, holder in ipairs(tables) do
        for _, key in ipairs(order.keys(holder)) do
            local value = restore(rawget(holder, key))
            rawset(holder, key, nil)
            rawset(holder, restore(key), value)
        end
    end
    return root.contents, instances
end

return parcel
