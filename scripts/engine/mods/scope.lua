-- Whose code is running. Names are looked up in that mod first.

---What decides how the game's objects look to some code. A Mod is one.
---@class Author
---@field api integer the version of the API that it was written for
---@field side string the field of an object in which its own fields are kept

---@class Scope
---@field mod? Mod
---@field author? Author by default the mod
---@field place? Place what to blame if no better place is known

local scope = {
    ---The newest version of the API.
    API = 2,
    ---Shipped content keeps its own fields apart from those of mods. Saves store these names.
    SHIPPED = "shippedFields",
    MODS = "modFields",
    ---@type Scope
    current = {},
}

---@param outer Scope to go back to
---@return any ... the other arguments
function scope.leave(outer, ...)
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
    return scope.leave(outer, action(...))
end

---@param action function
---@return function bound which runs in the present scope, whoever calls it
function scope.bind(action)
    local inner = scope.current
    return function(...)
        return scope.within(inner, action, ...)
    end
end

return scope
