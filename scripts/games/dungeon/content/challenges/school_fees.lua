local dungeon = require("dungeon")

local FEE = 2

dungeon.register.challenge("school_fees", {
    name = "School Fees",
    description = "Each lesson costs 2 of {hero}'s greatest health. {They} may go without.",
    sprite = "challenge_school_fees",
    rank = 6,
    adjust = {
        fee = function(health)
            return health + FEE
        end,
    },
})
