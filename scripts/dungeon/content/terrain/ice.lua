local dungeon = require("dungeon")

dungeon.register.terrain("ice", {
    name = "ice",
    description = "Whoever stands on it fights badly. Fire melts it.",
    glyph = "_",
    tags = { "patchy" },
    depths = { 7, 10 },
    frequency = 12,
    stay = function(_, creature)
        if not (creature:is("flying") or creature:wears("wellingtons")) then
            creature:addStatus("slipping", 2)
        end
    end,
})

dungeon.register.status("slipping", {
    name = "Slipping",
    description = "Misses more, and is easier to hit.",
    badge = "badge_stunned",
    harmful = true,
    bonus = { speed = -5 },
})
