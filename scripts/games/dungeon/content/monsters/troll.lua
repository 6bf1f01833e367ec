local dungeon = require("dungeon")
local instinct = require("dungeon.instinct")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local HEALING = 3
local CLUB = {
    "xxx",
    "xxx",
    ".^.",
}

dungeon.register.ai("mending", {
    notice = instinct.notice,
    think = function(troll)
        if not (troll:hasStatus("burning") or troll:hasStatus("poisoned")) then
            troll:heal(HEALING)
        end
    end,
})

local club = Moves.custom("club", function(troll)
    marks.swing(troll, marks.take(troll, 0), "rubble")
end)

tactics.strategy("clubbing", function(troll)
    if troll.threat then
        return club
    elseif marks.isReady(troll, 1) then
        return tactics.windUp(marks.shape(troll, CLUB), "{name} slowly lifts its club!")
    end
    return tactics.pursue(troll)
end)

dungeon.register.monster("troll", {
    name = "Troll",
    description = "Its club takes two turns to fall, which is time to get round its side. It "
        .. "heals unless it is burning or poisoned.",
    glyph = "T",
    depths = { 6, 10 },
    health = { 36, 42 },
    strength = { 17, 19 },
    speed = { 3, 5 },
    strategy = "clubbing",
    ai = "mending",
    opensDoors = true,
    attackSound = "thud",
    frequency = 6,
    verbs = { "clubs", "thumps" },
    pace = 50,
    hearing = -2,
})
