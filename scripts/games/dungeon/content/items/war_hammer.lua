local blows = require("items.kit.blows")
local dungeon = require("dungeon")

local TURNS_WOUND_UP, LOUDNESS = 4, 10

---@param player Player
---@param tile Tile
---@return Tile[]
local function slamOf(player, tile)
    return dungeon.lists.extend({ tile }, blows.flanksOf(tile, player:tile()))
end

---@param player Player
local function windUp(player)
    if not player:hasStatus("wound_up") then
        player.run:say("{hero} heaves the hammer up.")
    end
    player:addStatus("wound_up", TURNS_WOUND_UP)
end

dungeon.register.status("wound_up", {
    name = "Wound up",
    description = "The hammer's next blow cannot miss, and does double damage to three cells.",
    badge = "badge_strong",
})

dungeon.register.item("war_hammer", {
    name = "war hammer",
    description = "One turn to wind up, by striking or by waiting with a foe in sight. Then it "
        .. "cannot miss, and does double damage to three cells abreast. Loudly.",
    glyph = ")",
    depths = { 1, 10 },
    slot = "hand",
    bonus = { strength = 3, speed = -2 },
    enchanted = { strength = 2 },
    price = 70,
    area = slamOf,
    strike = function(player, target)
        if not player:hasStatus("wound_up") then
            return windUp(player)
        end
        local tiles = slamOf(player, target:tile())
        player.run:showBurst("slash", tiles)
        blows.strike(player, tiles)
        player:removeStatus("wound_up")
        tiles[1]:noise(LOUDNESS, player)
    end,
    adjust = {
        aim = function(chance, player)
            return player:hasStatus("wound_up") and 100 or chance
        end,
        blow = function(damage, player)
            return player:hasStatus("wound_up") and 2 * damage or damage
        end,
    },
    on = {
        turnEnded = function(player, event)
            if event.command == "wait" and player:monstersInSight()[1] then
                windUp(player)
            end
        end,
    },
})
