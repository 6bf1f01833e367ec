-- The answer is to stand in front of a wall, and then not to.
local dungeon = require("dungeon")
local herding = require("flock.herding")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local SIGHT, LONGEST_RUN, REST = 6, 40, 2
local BUTT, CRACK, DAZED_TURNS, BOWLED_STEPS = 8, 7, 2, 3

---@param ram Monster
---@param victim Creature
local function butt(ram, victim)
    if victim:is("follower") then
        ram.run:say("{name} is bowled over, and goes astray.", "bad", { name = victim })
        herding.scatter(victim, BOWLED_STEPS)
    else
        tactics.wound(victim, BUTT, ram:theName(), "blow", ram)
    end
end

local charge = dungeon.Moves.custom("charge", function(ram)
    for _, tile in ipairs(marks.take(ram, REST)) do
        local victim = tactics.creatureOn(tile)
        if victim and ram:canReach(victim) then
            return butt(ram, victim)
        elseif not ram:shove(tile) then
            break
        elseif not ram:exists() then
            return
        end
    end
    ram.run:say(ram:isLit() and "Crack!" or "Somewhere in the dark, a ram meets a wall.")
    ram.run:sound("thud")
    ram:addStatus("stunned", DAZED_TURNS)
    ram:hurt(CRACK, "stopping suddenly")
end)

tactics.strategy("ramming", function(ram)
    if ram.threat then
        return charge
    end
    local line = marks.isReady(ram, SIGHT) and tactics.lineToPlayer(ram, LONGEST_RUN)
    if line then
        return tactics.windUp(line, "{name} lowers its horns!")
    end
    return ram:canReach(ram.run.player) and dungeon.Moves.stay or tactics.pursue(ram)
end)

dungeon.register.monster("stone_ram", {
    name = "Battering Ram",
    description = "Solid stone, and no brakes. Step aside, and it cracks itself on the wall.",
    glyph = "R",
    tags = { "lifeless" },
    strategy = "ramming",
    health = { 13, 14 },
    strength = { 5, 5 },
    speed = { 3, 3 },
    resists = { blow = 75, shove = 75 },
    deathSound = "thud",
})
