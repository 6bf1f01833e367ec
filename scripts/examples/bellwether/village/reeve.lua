-- He explains the job, and offers early money against her staying awake.
local dungeon = require("dungeon")
local staging = require("dungeon.staging")

local STAKE = 8

dungeon.register.thing("reeve", {
    name = "Reeve",
    description = "He pays by the drove: 1 gold for one, 4 for two, 9 for three, 16 for four.",
    glyph = "R",
    obstacle = "solid",
    attracts = staging.conversation("reeve", {
        {
            when = function(reeve)
                return reeve.run.hasWagered == nil and not (reeve.run.flock or reeve.run.yearsSlept)
            end,
            beckons = true,
            says = "The Alderman has led all nine under the hill. Fetch them, and don't nod off: "
                .. "a nap down there is a year up here. Care to bet on it?",
            answers = {
                {
                    label = "Stake the cottage",
                    description = "8 gold now. Sleep even once, and it costs 200 of the score.",
                    sprite = "cottage",
                    act = function(reeve, player)
                        reeve.run.hasWagered = true
                        player:receive("gold", STAKE)
                    end,
                    leadsTo = "wages",
                },
                {
                    label = "No bet",
                    description = "{hero} has seen how he looks at that cottage.",
                    sprite = "maud",
                    act = function(reeve)
                        reeve.run.hasWagered = false
                    end,
                    leadsTo = "wages",
                },
            },
        },
        {
            id = "wages",
            says = "I pay by the drove: 1 gold for one, 4 for two, 9 for three, 16 for four. "
                .. "And mind, a real sheep is always chewing.",
        },
        {
            when = function(reeve)
                return reeve.run.yearsSlept
            end,
            beckons = true,
            says = function(reeve)
                return reeve.run.hasWagered and "You're back! Don't mind the hens."
                    or "You're back! We had a lovely service for you."
            end,
        },
        { says = "The bigger the drove, the better the pay. And a real sheep is always chewing." },
    }),
})
