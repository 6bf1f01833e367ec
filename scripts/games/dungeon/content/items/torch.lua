local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local tactics = require("dungeon.tactics")

local CHANCE, TURNS_BURNING = 0.4, 3

---@param player Player
---@param event Event
local function ignite(player, event)
    local victim = tactics.victimOf(event, player)
    if victim and hazards.isFuel(event.tile) then
        hazards.ignite(event.tile)
    elseif victim and player.run.random:chance(CHANCE) then
        victim:addStatus("burning", TURNS_BURNING)
    end
end

dungeon.register.item("torch", {
    name = "torch",
    description = "Sees further, and cannot be shuttered. It sets some of those it hits alight, "
        .. "and any oil or grass that they stand on. Kindling those is free.",
    glyph = ")",
    depths = { 1, 10 },
    slot = "hand",
    bonus = { strength = 1, light = 2 },
    enchanted = { strength = 2 },
    price = 50,
    frequency = 8,
    on = { attacked = ignite },
})
