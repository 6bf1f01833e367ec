local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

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

tactics.ai("smoking", function(hive, _, event)
    if event.type == "hurt" and event.damageType == "fire" then
        for _, tile in ipairs(hive:tile():spread(1)) do
            tile:pour("smoke")
        end
    end
end)

dungeon.register.monster("beehive", {
    name = "Wild Hive",
    description = "Sends out bees for as long as it can see {hero}. Rush it, or burn it: the "
        .. "smoke quiets them.",
    glyph = "Q",
    health = { 16, 16 },
    strength = { 1, 1 },
    speed = { 1, 1 },
    strategy = "hive",
    rooted = true,
    ai = "smoking",
    resists = { fire = -50 },
    tags = { "ranged", "lifeless" },
})
