local guard = require("engine.mods.guard")

local NEARLY_FULL = 0.75

---Call it when making a bitmap or a sound. When memory runs out Lua collects without calling
---finalisers, which frees neither.
return function()
    if collectgarbage("count") / 1024 > NEARLY_FULL * guard.megabytesAllowed then
        collectgarbage()
        collectgarbage()
    end
end
