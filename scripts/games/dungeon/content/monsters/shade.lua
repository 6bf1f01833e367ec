local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

dungeon.register.monster("shade", {
    name = "Shade",
    description = "A scrap of night, and hard to outwalk. Any blow ends it, and it fades with "
        .. "whoever called it.",
    glyph = "h",
    health = { 1, 1 },
    strength = { 7, 8 },
    speed = { 6, 7 },
    strategy = "hunter",
    pace = 125,
    tags = { "ghostly", "lifeless", "flying", "heedless" },
    attackSound = "wail",
    verbs = { "chills", "brushes" },
})

dungeon.register.listener("shades_fade", {
    event = "died",
    handle = function(event)
        for _, child in ipairs(tactics.broodOf(event.entity)) do
            if child:exists() and child:is("shade") then
                child:hurt(child.sheet.health, "the light", "other", event.entity)
            end
        end
    end,
})
