local dungeon = require("dungeon")
local tactics = require("tactics")

local Moves = dungeon.Moves

local TONGUE = 4

local reelIn = Moves.custom("reelIn", function(frog)
    local run, line = frog.run, frog.threat or {}
    frog:threaten(nil)
    run:sound("squelch", frog:tile())
    local index = dungeon.lists.indexOf(line, run.player:tile())
    if index then
        run:say("The tongue sticks, and reels Dot in!", "bad")
        repeat
            index = index - 1
        until index == 0
            or run.player:tile() ~= line[index + 1]
            or not run.player:shove(line[index])
    end
    if not run.result and frog:canReach(run.player) then
        frog:attack(run.player)
    end
end)

tactics.strategy("angler", function(frog, state)
    if frog.threat then
        return reelIn
    end
    local line = frog:rangeTo(frog.run.player) > 1 and tactics.lineToPlayer(frog, TONGUE)
    state.hasJustTried = line and not state.hasJustTried or nil
    return line and state.hasJustTried and tactics.windUp(line, "%s takes aim with its tongue.")
        or tactics.pursue(frog)
end)

dungeon.register.monster("frog", {
    name = "Giant Frog",
    description = "Lashes out with its tongue and reels Dot in. Keep out of its row and column.",
    glyph = "f",
    depths = { 3, 5 },
    health = { 15, 19 },
    strength = { 8, 10 },
    speed = { 3, 5 },
    strategy = "angler",
    attackSound = "squelch",
    tags = { "heedless" },
    verbs = { "chomps", "gums" },
})
