local dungeon = require("dungeon")
local proof = require("elements.proof")

dungeon.register.element("steam", {
    name = "steam",
    description = "Scalds whoever is in it, and soon clears.",
    glyph = "`",
    spread = 100,
    fade = 2,
    cloud = true,
    hazard = true,
    harms = function(creature)
        return not (creature:is("lifeless") or proof.against(creature, "steam"))
    end,
    touch = function(creature)
        if not creature:is("lifeless") then
            creature:hurt(1 + creature.run.level.depth // 2, "the steam", "steam")
        end
    end,
})
