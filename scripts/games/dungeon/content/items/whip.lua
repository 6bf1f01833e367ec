local blows = require("items.kit.blows")
local dungeon = require("dungeon")
local shoving = require("dungeon.shoving")
local tools = require("items.kit.tools")

local REACH, TURNS_BRACED = 4, 4

---@param player Player
---@param tile Tile
---@return Tile[]
local function lashOf(player, tile)
    return tools.lineOfFlight(player, tile, REACH)
end

---@param player Player
---@param foe Creature
local function reelIn(player, foe)
    local from = foe:tile()
    shoving.pull(player, foe)
    if foe:exists() and foe:tile() ~= from and not foe:hasStatus("braced") then
        foe:addStatus("stunned", 1)
        foe:addStatus("braced", TURNS_BRACED)
    end
end

dungeon.register.ability("whip", {
    name = "Crack the whip",
    description = "Strikes the first foe in a straight line, and drags it through whatever lies "
        .. "between. It arrives too dizzy to strike.",
    sprite = "whip",
    recharge = 5,
    range = REACH,
    area = lashOf,
    perform = function(player, tile)
        local line = lashOf(player, tile)
        local foe = line[1] and blows.foeOn(line[#line])
        if not foe then
            return tools.refuse(player, "The whip needs a foe in a straight line.")
        end
        player.run:showBurst("slash", line)
        player:attack(foe)
        if foe:exists() and not player.run.result then
            reelIn(player, foe)
        end
        return true
    end,
})

dungeon.register.item("whip", {
    name = "whip",
    description = "Pulls: cracked at a foe up to four cells off in a straight line, it strikes, "
        .. "and drags it in dizzy. Archers hate it.",
    glyph = ")",
    tags = { "ranged" },
    depths = { 1, 10 },
    slot = "hand",
    bonus = { strength = 2 },
    enchanted = { strength = 2 },
    price = 70,
    ability = "whip",
})
