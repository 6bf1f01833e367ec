local dungeon = require("dungeon")
local staging = require("characters.staging")
local tactics = require("tactics")

local DEPTH = 5

local LINES = {
    asking = "My bees have gone to the bad. Break up their hive, and bring me the comb.",
    waiting = "Quick is best. They only come out while they can see you.",
    thanking = "They were always a bad lot. Here: I brew this from the good honey.",
    after = "I am thinking of taking up snails.",
}

dungeon.register.item("honeycomb", {
    name = "honeycomb",
    description = "The Beekeeper wants it. Or Dot could eat it, for full health.",
    glyph = "%",
    use = function(player)
        player:heal(player.sheet.maxHealth)
        player.run:say("Dot eats the honeycomb, and regrets nothing.", "good")
        player.run:sound("drink")
        return true
    end,
})

dungeon.register.listener("hive_drops_comb", {
    event = "died",
    handle = function(event)
        if event.entity:is("beehive") then
            tactics.drop(event.tile, "honeycomb")
        end
    end,
})

dungeon.register.thing("beekeeper", {
    name = "Beekeeper",
    description = "A badger with no bees. Walk into him to talk.",
    glyph = "L",
    tags = { "character" },
    obstacle = "solid",
    attracts = staging.questGiver("beekeeper", "wild_hive", LINES, function(player)
        return player:carries("honeycomb")
    end),
})

dungeon.register.quest("wild_hive", {
    name = "The wild hive",
    description = "Break the hive on this level, and bring its honeycomb to the Beekeeper.",
    progress = function(run)
        return run.player:carries("honeycomb") and "Dot has the comb." or "No comb yet."
    end,
    notice = staging.abandonOnLeaving,
    complete = function(run)
        run.player.inventory:spend("honeycomb")
        run.player:receive("elixir")
        run.player:receive("giants_brew")
    end,
})

dungeon.register.furnisher("beekeeper", {
    order = 35,
    furnish = function(level, random)
        local camp = level.depth == DEPTH and staging.place(level, random, false)
        local nest = camp and staging.place(level, random, true)
        if camp and nest and nest:rangeTo(camp) > 2 then
            level:spawn("beekeeper", camp)
            level:spawn("beehive", nest)
        end
    end,
})
