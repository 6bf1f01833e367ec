-- The host's own `class`.
local classMaker = require("engine.base.classMaker")

return classMaker({})
