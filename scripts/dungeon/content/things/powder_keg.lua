local dungeon = require("dungeon")
local tactics = require("tactics")

local TURNS_OF_FUSE, REACH = 3, 2

local keg = {}

---Hurts everyone near, and sets off other kegs.
---@param tiles Tile[]
---@param cause string
function keg.explode(tiles, cause)
    local run = tiles[1].level.run
    run:showBurst("blast", tiles)
    run:sound("boom")
    for _, tile in ipairs(tiles) do
        local other = tile:find("powder_keg")
        if other then
            keg.light(other)
        end
    end
    tactics.strike(nil, tiles, 8 + 2 * run.level.depth, cause)
end

---@param powder Entity
function keg.light(powder)
    if not powder.threat then
        powder:threaten(powder:tile():spread(REACH))
        powder.run:after(TURNS_OF_FUSE, { type = "keg:explode", keg = powder })
        if powder:isLit() then
            powder.run:say("The keg's fuse is fizzing. Three steps would be wise.", "loud")
            powder.run:sound("warning")
        end
    end
end

dungeon.register.thing("powder_keg", {
    name = "powder keg",
    description = "Fire, a dart or a kick lights the fuse. It goes off three turns later.",
    glyph = "0",
    obstacle = "solid",
    depths = { 2, 9 },
    frequency = 4,
})

dungeon.register.interaction("kick_keg", {
    resident = "powder_keg",
    mover = "player",
    allows = false,
    bump = keg.light,
})

dungeon.register.listener("keg_explodes", {
    event = "keg:explode",
    handle = function(event)
        if event.keg:exists() then
            keg.explode(event.keg.threat, "the blast")
            event.keg:remove()
        end
    end,
})

return keg
