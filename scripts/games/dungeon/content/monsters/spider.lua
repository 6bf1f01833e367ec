local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local RANGE, REST, TURNS_HELD = 4, 4, 4
local WEB = {
    "xx",
    "x@",
}

local spit = Moves.custom("spit", function(spider)
    local run, tiles = spider.run, marks.take(spider, REST)
    run:showBurst("web", tiles)
    run:sound("whoosh", spider:tile())
    for index, tile in ipairs(tiles) do
        local victim = tactics.creatureOn(tile)
        if victim and not victim:is("spider") then
            victim:addStatus("held", TURNS_HELD)
        elseif index == 1 and tile:isEmpty() then
            run.level:spawn("web", tile)
        end
    end
end)

tactics.strategy("spinner", function(spider)
    if spider.threat then
        return spit
    elseif marks.isReady(spider, RANGE) and not spider.run.player:hasStatus("held") then
        return tactics.windUp(marks.shape(spider, WEB), "{name} rears up to spit.")
    end
    return tactics.pursue(spider)
end)

dungeon.register.monster("spider", {
    name = "Cave Spider",
    description = "Spits a web over {hero} and the way back, then comes to dinner. It feels "
        .. "footsteps a long way off. Bring fire.",
    glyph = "S",
    depths = { 4, 7 },
    health = { 16, 20 },
    strength = { 10, 12 },
    speed = { 6, 8 },
    strategy = "spinner",
    hearing = 3,
    resists = { fire = -50 },
    tags = { "heedless", "in_cave", "in_crypt" },
    attackSound = "bite",
    frequency = 8,
    verbs = { "bites", "nips" },
})
