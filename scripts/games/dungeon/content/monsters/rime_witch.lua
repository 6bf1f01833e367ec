local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local RANGE, REST, TURNS_FROZEN = 5, 2, 3
local FROST = {
    "x.x",
    ".@.",
    "xxx",
}

local freeze = Moves.custom("freeze", function(witch)
    local tiles = marks.take(witch, REST)
    for _, victim in ipairs(marks.strike(witch, tiles, witch:stat("strength"), "water", "ice")) do
        if victim:tile():amountOf("water") > 0 then
            victim:addStatus("held", TURNS_FROZEN)
        end
    end
    for _, tile in ipairs(tiles) do
        tile:clear("water")
        tile:clear("fire")
        tile:pour("ice", tile:amountOf("ice") == 0 and 10 or 0)
    end
end)

tactics.strategy("freezing", function(witch)
    if witch.threat then
        return freeze
    elseif marks.isReady(witch, RANGE) then
        return tactics.windUp(marks.shape(witch, FROST), "{name} breathes on its fingers!")
    end
    local isContent = tactics.seesPlayer(witch, RANGE) and not witch:canReach(witch.run.player)
    return isContent and Moves.stay or tactics.pursue(witch)
end)

dungeon.register.monster("rime_witch", {
    name = "Rime Witch",
    description = "Ices the floor, and freezes fast whoever is wading. The ice is anybody's: a "
        .. "shove goes a long way on it.",
    glyph = "I",
    depths = { 5, 7 },
    health = { 14, 17 },
    strength = { 9, 10 },
    speed = { 5, 7 },
    strategy = "freezing",
    resists = { fire = -100, water = 100, shove = -50 },
    tags = { "ranged", "in_cistern", "in_crypt" },
    opensDoors = true,
    attackSound = "magic",
    frequency = 7,
    verbs = { "chills", "scratches" },
})
