-- A project's `class`, which ignores a base that is not a table.
local classMaker = require("engine.base.classMaker")
local run = require("codea.api.run")

local newClass = classMaker({
    setmetatable = run.globals.setmetatable,
    pairs = function(base)
        return next, base
    end,
    findsLateInit = true,
})

---@param base? any
---@return table
function run.globals.class(base)
    return newClass(type(base) == "table" and base or nil)
end
