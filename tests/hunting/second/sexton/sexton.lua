-- Marks and a pit: a monster that falls while it has cells marked leaves its count standing.
local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local toll = dungeon.Moves.custom("toll", function(sexton)
    sexton.run.level.knells = sexton.run.level.knells - 1
    sexton.isTolling = nil
    marks.strike(sexton, marks.take(sexton, 2), 3, "blow")
end)

tactics.strategy("sexton", function(sexton)
    if sexton.isTolling and sexton.threat then
        return toll
    elseif not sexton.isTolling and marks.isReady(sexton, 2) then
        sexton.run.level.knells, sexton.isTolling = (sexton.run.level.knells or 0) + 1, true
        return tactics.windUp(marks.shape(sexton, { "x@x" }), "{name} lifts his bell!")
    end
    return tactics.pursue(sexton)
end)

dungeon.register.monster("sexton", {
    name = "Sexton",
    sprite = "skeleton",
    strategy = "sexton",
    depths = { 3, 8 },
    health = { 14, 18 },
    strength = { 2, 3 },
    speed = { 2, 3 },
})

dungeon.register.listener("silence", {
    event = "died",
    handle = function(event, run)
        -- fix: if event.entity.isTolling then
        if event.entity.isTolling and event.damageType ~= "fall" then
            run.level.knells = run.level.knells - 1
        end
    end,
})

dungeon.register.invariant("knells", {
    check = function(run)
        local tolling = dungeon.lists.filter(run.level:entities("sexton"), function(sexton)
            return sexton.isTolling
        end)
        assert(#tolling == (run.level.knells or 0), "a knell has no sexton")
    end,
})
