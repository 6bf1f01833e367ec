local spelling = require("engine.base.spelling")

---Makes reading or setting an undeclared global an error.
---@param globals table
---@param optional? string[] names that may be set later
return function(globals, optional)
    local declared = {}
    for _, name in ipairs(optional or {}) do
        declared[name] = true
    end
    setmetatable(globals, {
        __metatable = "globals",
        __index = function(_, name)
            if not declared[name] then
                error(spelling.unknown("global", name, spelling.keysOf(globals)), 2)
            end
        end,
        __newindex = function(_, name, value)
            if not declared[name] then
                error(("assignment to undeclared global '%s'; is `local` missing?"):format(name), 2)
            end
            rawset(globals, name, value)
        end,
    })
end
