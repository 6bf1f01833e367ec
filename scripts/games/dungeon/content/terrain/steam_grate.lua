local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local BASE_FORCE, CLOUD = 4, 4

---@param creature Creature
---@return boolean
local function isHeavy(_, creature)
    return not creature:is("flying")
end

dungeon.register.terrain("steam_grate", {
    name = "steam grate",
    description = "Scalds whoever steps or is pushed onto it, and puffs out smoke to hide in.",
    glyph = "^",
    obstacle = "hazard",
    harms = isHeavy,
    enter = function(grate, creature)
        if isHeavy(grate, creature) then
            local run, tile = grate.run, grate:tile()
            run:sound("whoosh", tile)
            tactics.wound(creature, BASE_FORCE + run.level.depth, "the steam grate", "steam")
            tile:pour("steam", CLOUD)
            tile:pour("smoke", CLOUD)
        end
    end,
})
