-- The globals of every script: Codea's, an ordered `pairs`, and nothing undeclared.
local ordered = require("engine.base.ordered")
local strict = require("engine.base.strict")

for name, value in pairs(require("engine.host.codeaGlobals")) do
    rawset(_G, name, value)
end
rawset(_G, "pairs", ordered.pairs)
rawset(table, "sort", ordered.sort)

strict(_G, { "setup", "draw", "touched", "keyboard" })

return _G
