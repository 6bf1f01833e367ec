---@param instance table
---@param wanted table
---@return boolean
local function isA(instance, wanted)
    local ancestor = getmetatable(instance)
    while ancestor and ancestor ~= wanted do
        ancestor = rawget(ancestor, "_base")
    end
    return ancestor ~= nil
end

local function construct(made, ...)
    local instance = setmetatable({}, made)
    if made.init then
        made.init(instance, ...)
    end
    return instance
end

---As in Codea, a class copies its base's members, and is its instances' metatable.
---@param base? any
---@return any
return function(base)
    local made = {}
    for name, member in pairs(base or {}) do
        made[name] = member
    end
    made._base = base
    made.__index = made
    made.is_a = isA
    return setmetatable(made, { __call = construct })
end
