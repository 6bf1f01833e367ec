local barrel = require("things.barrel")
local crashes = require("world.crashes")
local dungeon = require("dungeon")
local fuel = require("world.fuel")
local tactics = require("dungeon.tactics")

local TURNS_OF_FUSE, LOUDNESS = 3, 16

local keg = { REACH = 2 }

---Hurts everyone near, sets off other kegs, bursts barrels and lights what will burn.
---@param tiles Tile[]
---@param cause string
---@param source? Entity
function keg.explode(tiles, cause, source)
    local run = tiles[1].level.run
    run:showBurst("blast", tiles)
    run:sound("boom")
    for _, tile in ipairs(tiles) do
        local other, cask = tile:find("powder_keg"), tile:find("cask")
        if other then
            keg.light(other)
        elseif cask then
            barrel.burst(cask)
        end
        tile:pour("fire", fuel.isOn(tile) and 2 or 0)
    end
    tactics.strike(nil, tiles, 8 + 2 * run.level.depth, cause, "blast", source)
    tiles[1]:noise(LOUDNESS)
end

---@param powder Entity
---@param source? Entity
local function goOff(powder, source)
    local tiles = powder:tile():spread(keg.REACH)
    powder:remove()
    keg.explode(tiles, "the blast", source)
end

---@param powder Entity
function keg.light(powder)
    if not powder.threat then
        powder:threaten(powder:tile():spread(keg.REACH))
        powder.run:after(TURNS_OF_FUSE, { type = "keg:explode", keg = powder })
        if powder:isLit() then
            powder.run:say("The keg's fuse is fizzing. Three steps would be wise.", "loud")
            powder.run:sound("warning")
        end
    end
end

dungeon.register.thing("powder_keg", {
    name = "powder keg",
    description = "Fire, a dart or a kick lights its three turns of fuse. Shoved, it rolls, and "
        .. "goes off at once if it hits someone.",
    glyph = "0",
    tags = { "flammable" },
    obstacle = "solid",
    rolls = true,
    consumed = keg.light,
    depths = { 2, 9 },
    frequency = 4,
})

dungeon.register.interaction("kick_keg", {
    resident = "powder_keg",
    mover = "player",
    allows = false,
    bump = keg.light,
})

dungeon.register.interaction("keg_hits", {
    resident = "any",
    mover = "powder_keg",
    crash = function(obstacle, powder, by)
        if obstacle.sheet then
            goOff(powder, by)
        else
            keg.light(powder)
        end
    end,
})

dungeon.register.interaction("keg_is_hit", {
    resident = "powder_keg",
    mover = "creature",
    crash = function(powder, mover, by)
        crashes.collide(powder, mover --[[@as Creature]], by)
        if powder:exists() then
            keg.light(powder --[[@as Entity]])
        end
    end,
})

dungeon.register.listener("keg_explodes", {
    event = "keg:explode",
    handle = function(event)
        if event.keg:exists() then
            goOff(event.keg)
        end
    end,
})

return keg
