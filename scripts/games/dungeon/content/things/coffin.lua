local dungeon = require("dungeon")
local pack = require("items.kit.pack")
local tactics = require("dungeon.tactics")

local OCCUPIED_CHANCE = 0.45

dungeon.register.thing("coffin", {
    name = "coffin",
    description = "It may hold something useful. It may hold its owner. Walk into it to find out.",
    glyph = "8",
    obstacle = "solid",
    depths = { 7, 9 },
    frequency = 5,
})

dungeon.register.interaction("open_coffin", {
    resident = "coffin",
    mover = "player",
    allows = false,
    bump = function(coffin, player)
        local run = player.run
        if coffin.sprite then
            return run:say("Nobody home.", "quiet")
        end
        coffin.sprite, coffin.description = "coffin_open", "Empty."
        run:sound("chest")
        local bedside = run.random:pick(tactics.spaceBeside(coffin:tile()))
        local item = dungeon.choose("item", run.level.depth, run.random)
        if bedside and run.random:chance(OCCUPIED_CHANCE) then
            run:say("The owner would like a word.", "bad")
            run.level:spawn("skeleton", bedside)
        elseif item then
            pack.give(player --[[@as Player]], item.id)
        end
    end,
})
