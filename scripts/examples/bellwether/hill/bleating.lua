-- A rustler comes for the first real flock on each level, so that clearing a level before
-- gathering its sheep does not make the walk home safe.
local dungeon = require("dungeon")
local herding = require("flock.herding")

local WORTH_RUSTLING, HEAD_START = 3, 7

dungeon.register.listener("bleating_draws_a_rustler", {
    event = "bellwether:gathered",
    handle = function(_, run)
        local level = run.level
        if level.hasHadRustler or #herding.followers(run) < WORTH_RUSTLING then
            return
        end
        local reach = level:reach(run.player:tile())
        local tile = dungeon.placement.pick(reach:tiles(HEAD_START), run.random, function(tile)
            return tile:isEmpty() and reach:steps(tile) == HEAD_START
        end)
        if tile then
            level.hasHadRustler = true
            level:spawn("rustler", tile)
            run:say("So much bleating carries. Somebody shakes out a sack.", "bad")
        end
    end,
})
