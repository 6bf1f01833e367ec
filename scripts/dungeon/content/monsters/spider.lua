local dungeon = require("dungeon")
local tactics = require("tactics")

local Moves = dungeon.Moves

local RANGE, TURNS_PER_WEB, TURNS_HELD = 4, 6, 4

local spit = Moves.custom("spit", function(spider)
    local run, tiles = spider.run, spider.threat or {}
    spider:threaten(nil)
    run:sound("whoosh", spider:tile())
    for _, tile in ipairs(tiles) do
        local victim = tactics.creatureOn(tile)
        run:showShot("web", spider:tile(), tile)
        if victim and victim ~= spider then
            victim:addStatus("held", TURNS_HELD)
        elseif tile:isEmpty() then
            run.level:spawn("web", tile)
        end
    end
end)

tactics.strategy("spinner", function(spider, state)
    local run = spider.run
    if spider.threat then
        return spit
    elseif tactics.seesPlayer(spider, RANGE) and run.turn >= (state.nextWeb or 0) then
        state.nextWeb = run.turn + TURNS_PER_WEB
        return tactics.windUp({ run.player:tile() }, "%s rears up to spit.")
    end
    return tactics.pursue(spider)
end)

dungeon.register.monster("spider", {
    name = "Cave Spider",
    description = "Spits a web over Dot, then comes to dinner. Keep moving, or bring fire.",
    glyph = "S",
    depths = { 4, 7 },
    health = { 16, 20 },
    strength = { 10, 12 },
    speed = { 6, 8 },
    strategy = "spinner",
    tags = { "heedless" },
    attackSound = "bite",
    frequency = 8,
    verbs = { "bites", "nips" },
})
