local Mod = require("lib.Mod")
local dungeon = require("dungeon")
local registry = require("dungeon.rules.registry")

local loaded = false

---Fills the registry, once. Shipped content loads as any mod does.
---@return Fault[]
return function()
    if not loaded then
        loaded = true
        local shipped = Mod("", "scripts/dungeon/content")
        shipped:load(registry, { dungeon = dungeon })
        registry:link()
    end
    return registry.faults
end
