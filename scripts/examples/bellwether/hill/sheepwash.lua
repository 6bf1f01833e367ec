-- Drawn as text. It brings in one idea to a room. The first sheep stands by the way in, and the
-- level is a loop, so she can take that one along for the fighting or leave it for last.
local dungeon = require("dungeon")

dungeon.register.place("sheepwash", {
    name = "The Sheepwash",
    promise = "three sheep, and a gentle start",
    side = true,
    layout = "sheepwash",
    music = "lullaby",
})

dungeon.register.layout("sheepwash", {
    name = "The Sheepwash",
    theme = "cistern",
    map = [[
        ###############################
        #########.......####....."..s.#
        #.....###..~~~..####..........#
        #<@...+....~~~t......p........#
        #...s.###..~~~..####......t...#
        #.....###......"####..........#
        ###+#####################+#####
        ###.#####################.#####
        ##....######........####.....$#
        ##.%..######..#..#..####......#
        ##.w..+..........t....+...w...#
        ##"...######..#..#..####......#
        ############.s.....!####"...t.#
        ###############################
    ]],
    legend = {
        ["<"] = "way_up",
        ["+"] = "door",
        ["~"] = { "water", amount = 4 },
        ['"'] = "nettles",
        ["%"] = "oatcake",
        ["!"] = "tea",
        ["$"] = { "gold", amount = 3 },
        s = "stray",
        w = "fleeced_wolf",
        t = "tick",
        p = "poppy",
    },
})
