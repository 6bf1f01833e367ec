local Mod = require("lib.Mod")
local publicModuleFor = require("dungeon")
local registry = require("dungeon.rules.registry")

local loaded = false

---Fills the registry, once. Shipped content loads as any mod does.
---@return Fault[]
return function()
    if not loaded then
        loaded = true
        local shipped = Mod("", "scripts/dungeon/content")
        shipped:load(registry, { dungeon = publicModuleFor(shipped) })
        registry:link()
    end
    return registry.faults
end
