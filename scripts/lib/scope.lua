-- Whose code is running. Names are looked up in that mod first.

---@class Scope
---@field mod? Mod
---@field place? Place what to blame if no better place is known

local scope = {
    ---@type Scope
    current = {},
}

---@param outer Scope
local function leave(outer, ...)
    scope.current = outer
    return ...
end

---An error leaves the scope as it was inside, so whoever catches one must put it back.
---@param inner Scope
---@param action function
---@return any ...
function scope.within(inner, action, ...)
    local outer = scope.current
    scope.current = inner
    return leave(outer, action(...))
end

return scope
