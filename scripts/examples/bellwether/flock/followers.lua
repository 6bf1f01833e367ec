local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local PEAL_TURNS, PEAL_LOUDNESS = 6, 14

-- Sheep can be mislaid in several ways, but this is not the kind of story in which one is hurt.
local HARMS = "blow thrown shove fall spikes fire steam poison blast thunder water other"
local FLEECE = {}
for type in HARMS:gmatch("%a+") do
    FLEECE[type] = 100
end

tactics.strategy("at_heel", function(sheep)
    local player = sheep.run.player
    return sheep:canReach(player) and Moves.stay or Moves.towardTile(player:tile())
end)

---@param definition table What sets this follower apart.
---@return MonsterDefinition
local function follower(definition)
    definition.tags = { "friend", "follower" }
    definition.friendly, definition.opensDoors = true, true
    definition.strategy, definition.resists = "at_heel", FLEECE
    definition.health, definition.strength, definition.speed = { 9, 9 }, { 1, 1 }, { 5, 5 }
    return definition
end

dungeon.register.monster(
    "ewe",
    follower({
        name = "ewe",
        description = "She adds 1 to {hero}'s blows, and {hero} cannot help counting her.",
        sprite = "sheep_following",
        glyph = "e",
    })
)

dungeon.register.monster(
    "alderman",
    follower({
        name = "Alderman",
        description = "The bellwether. He counts for four sheep, and his bell tells everyone.",
        glyph = "A",
    })
)

dungeon.register.listener("the_bell_carries", {
    event = "turnEnded",
    handle = function(_, run)
        local alderman = run.turn % PEAL_TURNS == 0 and run.level:entities("alderman")[1]
        if alderman then
            run:sound("bell", alderman:tile())
            alderman:tile():noise(PEAL_LOUDNESS, alderman)
        end
    end,
})
