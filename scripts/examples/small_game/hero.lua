local dungeon = require("dungeon")

local MOST_CRUMBS = 3

dungeon.register.hero("pip", {
    name = "Pip",
    description = "A mouse with plans. Each crumb makes {them} stronger.",
    sprite = "pip",
    they = "he",
    them = "him",
    their = "his",
    verbs = { "nips" },
    adjust = {
        blow = function(damage, player)
            return damage + (player.crumbs or 0)
        end,
    },
})

dungeon.register.thing("crumb", {
    name = "crumb",
    description = "It adds 1 to each of {hero}'s blows.",
    sprite = "honeycomb",
    glyph = ",",
    attracts = true,
})

dungeon.register.interaction("eat_a_crumb", {
    resident = "crumb",
    mover = "player",
    enter = function(crumb, player)
        crumb:remove()
        player.crumbs = math.min(MOST_CRUMBS, (player.crumbs or 0) + 1)
        player.run:say("{hero} eats a crumb, and stands a little taller.", "good")
    end,
})

dungeon.register.meter("crumbs", {
    name = "Crumbs",
    description = "Each adds 1 to {hero}'s blows.",
    sprite = "honeycomb",
    color = { 190, 130, 30 },
    read = function(run)
        return run.player.crumbs or 0, MOST_CRUMBS
    end,
})
