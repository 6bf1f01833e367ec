-- A type made of a few numbers, which are kept in an array and reached by name.
local check = require("codea.api.check")
local partsEquality = require("engine.base.partsEquality")

---@param name string the type's
---@param letters string[] for each part, the letters that name it
---@param zero number adding 0.0 makes a part a float
---@return table metatable which also holds the methods
return function(name, letters, zero)
    local slots, keys, metatable = {}, {}, { __name = name }
    for slot, names in ipairs(letters) do
        keys[slot] = slot
        for letter in names:gmatch(".") do
            slots[letter] = slot
        end
    end
    check.natives[metatable] = name

    function metatable.__index(value, key)
        local slot = slots[key]
        if slot then
            return value[slot]
        end
        return metatable[key]
    end

    function metatable.__newindex(value, key, part)
        local slot = slots[key]
        if slot then
            value[slot] = (tonumber(part) or check.refuse(part, 3, "__newindex", "number")) + zero
        else
            rawset(value, key, part)
        end
    end

    metatable.__eq = partsEquality(keys)

    function metatable.unpack(value)
        return table.unpack(value, 1, #letters)
    end

    return metatable
end
