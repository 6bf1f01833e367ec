local dungeon = require("dungeon")

local TURNS_ALIGHT, TURNS_BURNING = 4, 3

local fire = {}

---@param creature Creature
local function scorch(_, creature)
    creature:addStatus("burning", TURNS_BURNING)
end

---Grass and webs burn away, ice melts, and powder goes off. Water does not burn.
---@param tile Tile
function fire.ignite(tile)
    local level = tile.level
    if tile:find("ice") then
        tile:find("ice"):remove()
        level:spawn("puddle", tile)
    end
    local keg = tile:find("powder_keg")
    if keg then
        require("things.powder_keg").light(keg)
    end
    local isBarred = dungeon.lists.find(tile:contents(), function(entity)
        return entity:definition().obstacle and not entity:is("flammable")
    end)
    if isBarred or tile:find("puddle") then
        return
    end
    for _, fuel in ipairs(tile:contents()) do
        if fuel:is("flammable") then
            fuel:remove()
        end
    end
    local flames = level:spawn("fire", tile)
    level.run:after(1, { type = "fire:spread", flames = flames })
    level.run:after(TURNS_ALIGHT, { type = "fire:out", flames = flames })
    level.run:sound("flames", tile)
end

dungeon.register.terrain("fire", {
    name = "fire",
    description = "Sets alight whoever is in it, and spreads through grass and webs.",
    glyph = "^",
    obstacle = "hazard",
    stay = scorch,
})

dungeon.register.listener("fire_spreads", {
    event = "fire:spread",
    handle = function(event)
        for _, tile in ipairs(event.flames:exists() and event.flames:tile():spread(1) or {}) do
            if tile:find("flammable") or tile:find("powder_keg") then
                fire.ignite(tile)
            end
        end
    end,
})

dungeon.register.listener("fire_goes_out", {
    event = "fire:out",
    handle = function(event)
        if event.flames:exists() then
            event.flames:remove()
        end
    end,
})

return fire
