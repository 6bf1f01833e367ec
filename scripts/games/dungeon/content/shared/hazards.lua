local barrel = require("things.barrel")
local fuel = require("world.fuel")
local keg = require("things.powder_keg")

-- The dangers that one thing can set off in another.
local hazards =
    { explode = keg.explode, lightKeg = keg.light, isFuel = fuel.isOn, fireArea = fuel.reachOf }

local TURNS_BURNING, THUNDER_LOUDNESS = 3, 20

---Whoever is there catches fire at once, and the reactions do the rest.
---@param tile Tile
function hazards.ignite(tile)
    tile:pour("fire")
    tile.level.run:sound("flames", tile)
    local victim = tile:find("creature") --[[@as Creature?]]
    if victim then
        victim:addStatus("burning", TURNS_BURNING)
    end
end

---What a sharp knock does to the things there: a keg's fuse is lit, and a barrel bursts.
---@param tile Tile
function hazards.jolt(tile)
    local powder, cask = tile:find("powder_keg"), tile:find("cask")
    if powder then
        keg.light(powder)
    elseif cask then
        barrel.burst(cask)
    end
end

---@param tile Tile
function hazards.releaseSpores(tile)
    for _, near in ipairs(tile:spread(1)) do
        near:pour("spores")
    end
end

---@param tiles Tile[] where it strikes
---@return Tile[] tiles those, and all the water that they lie in
function hazards.thunderArea(tiles)
    return fuel.bodyOf(tiles, function(tile)
        return tile:amountOf("water") > 0
    end)
end

---Armour is no help against it.
---@param tiles Tile[]
---@param force integer
---@param source? Entity
function hazards.thunder(tiles, force, source)
    local area = hazards.thunderArea(tiles)
    for _, tile in ipairs(area) do
        local run, victim = tile.level.run, tile:find("creature")
        run:showBurst("spark", { tile })
        if victim and not run.result then
            victim:hurt(force, "the thunder", "thunder", source)
        end
    end
    if area[1] then
        area[1]:noise(THUNDER_LOUDNESS, source)
    end
end

return hazards
