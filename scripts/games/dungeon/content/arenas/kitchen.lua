local crashes = require("world.crashes")
local dungeon = require("dungeon")
local keeper = require("arenas.keeper")

local TURNS_MAD = 6
local DUNKING = {
    words = "{name} goes into the soup head first! That will not mend in a hurry.",
    cause = "the soup",
    share = 4,
    turns = 3,
}

dungeon.register.status("hopping_mad", {
    name = "Hopping mad",
    description = "Scalded, and too quick to walk away from.",
    badge = "badge_anger",
    bonus = { pace = 50 },
})

dungeon.register.thing("soup_pot", {
    name = "soup pot",
    description = "Boiling, and big enough for a cook. It scalds whoever is shoved into it.",
    glyph = "U",
    obstacle = "solid",
    light = 5,
    color = { 255, 170, 80 },
})

dungeon.register.interaction("into_the_soup", {
    resident = "soup_pot",
    mover = "creature",
    crash = function(pot, mover, by)
        ---@cast mover Creature
        mover.run:showBurst("steam", { pot:tile(), mover:tile() })
        mover.run:sound("splash")
        if not mover:is("ogre_cook") then
            return crashes.batter(mover, 2 * crashes.force(mover.run.level), "the soup", by)
        end
        mover.scalds = (mover.scalds or 0) + math.ceil(mover.sheet.maxHealth / DUNKING.share)
        mover:removeStatus("tasting")
        mover:setStrategy("cook")
        mover:addStatus("hopping_mad", DUNKING.turns + TURNS_MAD)
        keeper.expose(mover, DUNKING)
    end,
})

dungeon.register.vault("kitchen", {
    arena = true,
    depths = { 3, 3 },
    map = [[
        #.......##
        .........>
        .........#
        ....U.O..#
        .........#
        .........>
        #.......##
    ]],
    legend = {
        O = { "ogre_cook", omen = "It smells of onions, and something large is humming." },
        U = "soup_pot",
        [">"] = "way_down",
    },
})
