local dungeon = require("dungeon")

dungeon.register.monster("shade", {
    name = "Shade",
    description = "A scrap of night. Any blow ends it, and it fades with whoever called it.",
    glyph = "h",
    health = { 1, 1 },
    strength = { 8, 10 },
    speed = { 6, 7 },
    strategy = "hunter",
    tags = { "ghostly", "lifeless", "flying", "heedless" },
    attackSound = "wail",
    verbs = { "chills", "brushes" },
})

dungeon.register.listener("shades_fade", {
    event = "died",
    handle = function(event)
        for _, child in ipairs(event.entity.brood or {}) do
            if child:exists() and child:is("shade") then
                child:hurt(child.sheet.health, "the light")
            end
        end
    end,
})
