local dungeon = require("dungeon")
local instinct = require("ais.instinct")

local HEALING = 2

dungeon.register.ai("mending", {
    notice = instinct.notice,
    think = function(troll)
        local sheet = troll.sheet
        if
            sheet.health < sheet.maxHealth
            and not (troll:hasStatus("burning") or troll:hasStatus("poisoned"))
        then
            troll:heal(HEALING)
        end
    end,
})

dungeon.register.monster("troll", {
    name = "Troll",
    description = "Slow, and heals as fast as it is hurt unless burning or poisoned. Strike, "
        .. "and step back.",
    glyph = "T",
    depths = { 6, 10 },
    health = { 36, 42 },
    strength = { 18, 21 },
    speed = { 3, 5 },
    strategy = "lumbering",
    ai = "mending",
    opensDoors = true,
    attackSound = "thud",
    frequency = 6,
    verbs = { "clubs", "thumps" },
})
