-- The answer is timing, or to let it yawn at somebody else.
local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")
local winks = require("winks.winks")

local REACH, REST, WINKS, SLEEP_TURNS = 2, 3, 8, 12

local yawn = dungeon.Moves.custom("yawn", function(poppy)
    local run, tiles = poppy.run, marks.take(poppy, REST)
    run:showBurst("winks", tiles)
    run:sound("yawn", poppy:tile())
    for _, tile in ipairs(tiles) do
        local creature = tactics.creatureOn(tile)
        if creature == run.player then
            run:say("It is catching. {hero} gains {count} winks.", "bad", { count = WINKS })
            winks.add(run, WINKS)
        elseif creature and not creature:isFriendly() then
            creature:addStatus("asleep", SLEEP_TURNS)
        end
    end
end)

tactics.strategy("nodding", function(poppy)
    if poppy.threat then
        return yawn
    elseif marks.isReady(poppy, REACH) then
        local tiles = marks.inReach(poppy, poppy:tile():spread(REACH))
        return tactics.windUp(tiles, "{name} starts to yawn.")
    end
    return dungeon.Moves.stay
end)

dungeon.register.monster("poppy", {
    name = "Nodding Poppy",
    description = "Its yawn gives {hero} 8 winks, and puts a foe to sleep. Then it must get its "
        .. "breath back.",
    glyph = "p",
    strategy = "nodding",
    rooted = true,
    scent = REACH,
    health = { 7, 8 },
    strength = { 1, 1 },
    speed = { 1, 1 },
})
