local dungeon = require("dungeon")
local tactics = require("tactics")

local Moves = dungeon.Moves

local TURNS_PER_BEE, MOST_BEES, SIGHT = 4, 2, 6

local sendBee = Moves.custom("sendBee", function(hive)
    if tactics.summon(hive, "bee", MOST_BEES) then
        hive.run:sound("buzz", hive:tile())
    end
end)

tactics.strategy("hive", function(hive, state)
    if not tactics.seesPlayer(hive, SIGHT) then
        return Moves.stay
    end
    state.turns = (state.turns or 0) + 1
    return state.turns % TURNS_PER_BEE == 1 and sendBee or Moves.stay
end)

dungeon.register.monster("beehive", {
    name = "Wild Hive",
    description = "Sends out bees for as long as it can see Dot. Rush it, or burn it.",
    glyph = "Q",
    health = { 16, 16 },
    strength = { 1, 1 },
    speed = { 1, 1 },
    strategy = "hive",
    rooted = true,
    tags = { "lifeless" },
})
