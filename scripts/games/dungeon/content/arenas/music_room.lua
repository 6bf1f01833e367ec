local dungeon = require("dungeon")
local fixtures = require("arenas.fixtures")

local LOUDNESS, TURNS_HUMMING = 12, 20

dungeon.register.thing("great_bell", {
    name = "great bell",
    description = "Walk into it to ring it. It is deafening for three steps, and then hums for "
        .. "some time.",
    glyph = "A",
    obstacle = "solid",
    light = 3,
    color = { 255, 215, 150 },
})

dungeon.register.interaction("ring_bell", {
    resident = "great_bell",
    mover = "player",
    allows = false,
    bump = function(bell, player)
        if not fixtures.isReady(bell) then
            return player.run:say("The bell is still humming.", "quiet")
        end
        player.run:say("BONG.", "loud")
        player.run:sound("bong")
        fixtures.spend(bell, TURNS_HUMMING, "great_bell_rung", "Still humming from the last time.")
        bell:tile():noise(LOUDNESS, player)
    end,
})

dungeon.register.sound("bong", {
    notes = {
        { pitch = 196, length = 1.2, wave = "sine" },
        { pitch = 466, length = 0.7, wave = "triangle", start = 0, volume = 0.3 },
    },
})

dungeon.register.vault("music_room", {
    arena = true,
    depths = { 9, 9 },
    map = [[
        #.........##
        #.A.....A.##
        ...........>
        .....#..V..#
        ...........>
        #.A.....A.##
        #.........##
    ]],
    legend = {
        V = { "diva", omen = "Somebody is practising scales. The mortar is coming loose." },
        A = "great_bell",
        [">"] = "way_down",
    },
})
