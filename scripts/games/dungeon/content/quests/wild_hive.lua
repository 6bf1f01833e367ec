local dungeon = require("dungeon")
local errands = require("quests.errands")
local pack = require("items.kit.pack")
local tactics = require("dungeon.tactics")

local STING = 3

dungeon.register.item("honeycomb", {
    name = "honeycomb",
    description = "The Beekeeper wants it. Or {hero} could eat it, for full health.",
    glyph = "%",
    use = function(player)
        player:heal(player.sheet.maxHealth)
        player.run:say("{hero} eats the honeycomb, and regrets nothing.", "good")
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

dungeon.register.item("queen_bee", {
    name = "queen bee",
    description = "Whoever lands a blow on {hero} is stung for it. Smoke puts the queen off.",
    glyph = "b",
    on = {
        attacked = function(player, event)
            local isStruck = event.defender == player and event.damage and event.attacker:exists()
            if isStruck and player:tile():amountOf("smoke") == 0 then
                player.run:sound("buzz")
                event.attacker:hurt(STING, "the queen bee", "other", player)
            end
        end,
    },
})

errands.register("wild_hive", {
    name = "The wild hive",
    description = "Break the hive on the Beekeeper's level, and bring him its honeycomb.",
    depth = 5,
    near = "beekeeper",
    far = { "beehive" },
    progress = function(run)
        return run.player:carries("honeycomb") and "{hero} has the comb." or "No comb yet."
    end,
})

errands.character("wild_hive", "beekeeper", {
    name = "Beekeeper",
    description = "A badger with no bees. Walk into him to talk.",
}, {
    asking = "My bees have gone to the bad. Break up their hive, and bring me the comb.",
    waiting = "Quick is best. They only come out while they can see you.",
    advice = "Set light to it. A little smoke, and they all go to bed.",
    ready = "That is the comb. And look, the queen is still in it, the old tyrant.",
    after = "I am thinking of taking up snails.",
    isReady = function(player)
        return player:carries("honeycomb")
    end,
    endings = {
        {
            label = "Give him the lot",
            description = "An elixir and a giant's brew.",
            sprite = "elixir",
            reply = "They were always a bad lot. Here: I brew this from the good honey.",
            act = function(_, player)
                player.inventory:spend("honeycomb")
                pack.give(player, "elixir")
                pack.give(player, "giants_brew")
            end,
        },
        {
            label = "Ask for the queen",
            description = ("Whoever lands a blow on {hero} takes %d."):format(STING),
            sprite = "queen_bee",
            reply = "On your own head be it. That is where it likes to sit.",
            act = function(_, player)
                player.inventory:spend("honeycomb")
                player:receive("queen_bee")
            end,
        },
    },
})
