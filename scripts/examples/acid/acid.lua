local dungeon = require("dungeon")

local register = dungeon.register

local DAMAGE, FLASKFUL = 3, 120

---@param creature Creature
---@return boolean
local function isExposed(creature)
    return not (creature:is("flying") or creature:wears("wellingtons"))
end

-- It fades, so it can never bar the way for good.
register.element("acid", {
    name = "acid",
    description = "Burns whoever stands in it. It eats grass and ice, and boils away in water.",
    glyph = "%",
    spread = 60,
    settles = 12,
    fade = 1,
    light = 1,
    color = { 170, 230, 40 },
    hazard = true,
    harms = isExposed,
    touch = function(creature)
        if isExposed(creature) then
            creature:hurt(DAMAGE, "the acid", "acid")
        end
    end,
})

register.reaction("eats_grass", { agent = "acid", target = "grass", makes = { smoke = 6 } })
register.reaction("eats_ice", { agent = "acid", target = "ice", makes = { marsh_gas = 10 } })
register.reaction("boils_away", { agent = "water", target = "acid", makes = { steam = 6 } })

register.item("flask", {
    name = "flask of acid",
    description = "Thrown, it makes a pool that spreads.",
    glyph = "!",
    depths = { 2, 10 },
    price = 25,
    area = function(_, tile)
        return tile:spread(2)
    end,
    throw = function(_, tile)
        tile:pour("acid", FLASKFUL)
    end,
})
