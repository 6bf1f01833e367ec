local dungeon = require("dungeon")

local DAMAGE = 2

dungeon.register.item("thorn_cloak", {
    name = "thorn cloak",
    description = "Stops little, but whoever hits Dot from beside her takes 2.",
    glyph = "[",
    depths = { 2, 8 },
    slot = "body",
    bonus = { armour = 1 },
    price = 60,
    frequency = 6,
})

dungeon.register.listener("thorns_prick", {
    event = "attacked",
    handle = function(event, run)
        local player, attacker = run.player, event.attacker
        local isHit = event.defender == player and event.damage and player:wears("thorn_cloak")
        if isHit and attacker:exists() and attacker:rangeTo(player) == 1 then
            attacker:hurt(DAMAGE, "the thorns")
        end
    end,
})
