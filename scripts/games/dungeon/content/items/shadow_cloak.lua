local dungeon = require("dungeon")

dungeon.register.item("shadow_cloak", {
    name = "shadow cloak",
    description = "No armour at all, but {hero}'s steps make no sound, and eyes find {them} only "
        .. "within four cells.",
    glyph = "[",
    depths = { 1, 10 },
    slot = "body",
    bonus = { stealth = 6, speed = 1, noise = -3 },
    enchanted = { speed = 1, armour = 1 },
    price = 70,
    frequency = 8,
})
