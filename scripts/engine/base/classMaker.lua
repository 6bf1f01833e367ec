-- Makes `class`, for the host or for a sandbox. As in Codea, a class copies its base's members,
-- and is its instances' metatable.

---@class ClassRules
---@field setmetatable? fun(subject: table, metatable: table): table a sandbox's own
---@field pairs? function how a base's members are listed
---@field findsLateInit? boolean a class with no `init` uses one that its base has gained since

---Compares raw, since an `__eq` of a script's would be handed the host's classes.
---@param instance any
---@param wanted any
---@return boolean
local function isA(instance, wanted)
    local ancestor = type(instance) == "table" and debug.getmetatable(instance)
    while type(ancestor) == "table" do
        if rawequal(ancestor, wanted) then
            return true
        end
        ancestor = rawget(ancestor, "_base")
    end
    return false
end

---@param rules ClassRules
---@return fun(base?: any): any class
return function(rules)
    local setMetatable = rules.setmetatable or setmetatable
    return function(base)
        local made = {}
        for name, member in (rules.pairs or pairs)(base or {}) do
            made[name] = member
        end
        made._base, made.__index, made.is_a = base, made, isA

        local function construct(called, ...)
            local instance = setMetatable({}, made)
            local init = called.init or rules.findsLateInit and base and base.init
            if init then
                init(instance, ...)
            end
            return instance
        end
        return setMetatable(made, { __call = construct })
    end
end
