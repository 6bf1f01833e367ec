local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local RUN_UP, REST, TURNS_DAZED = 6, 1, 3

---Its own speed is the shove, so whatever it meets has its usual say: a pit, a keg or a wall.
---@param boar Monster
---@param direction DirectionName
local function crash(boar, direction)
    local here = boar:tile()
    if shoving.breakWall(here, here:neighbor(direction)) then
        return boar:addStatus("stunned", TURNS_DAZED)
    end
    boar:removeStatus("braced")
    boar:knock(direction)
    if boar:exists() then
        boar:addStatus("stunned", TURNS_DAZED)
    end
end

---@param boar Monster
---@param tile Tile
local function gore(boar, tile)
    local victim = marks.strike(boar, { tile }, 3 * boar:stat("strength") // 2, "blow")[1]
    if victim and boar:exists() then
        shoving.shove(boar, victim)
    end
end

local charge = Moves.custom("charge", function(boar)
    local line = marks.take(boar, REST)
    local direction = line[1] and boar:tile():directionTo(line[1])
    if not direction then
        return
    end
    for step = 1, RUN_UP do
        if not boar:exists() or boar:isStopped("moving") then
            return
        end
        local ahead = boar:tile():neighbor(direction)
        if not boar:tile():connectionTo(ahead):isClear() then
            return crash(boar, direction)
        elseif ahead ~= line[step] then
            return
        elseif tactics.creatureOn(ahead) then
            return gore(boar, ahead)
        elseif not boar:shove(ahead) then
            return crash(boar, direction)
        end
    end
end)

tactics.strategy("charger", function(boar)
    if boar.threat then
        return charge
    end
    local hasRoom = boar:rangeTo(boar.run.player) > 1 and not boar:isStopped("moving")
    local line = hasRoom and marks.isReady(boar, RUN_UP) and tactics.lineToPlayer(boar, RUN_UP)
    return line and tactics.windUp(line, "{name} paws the ground!") or tactics.pursue(boar)
end)

dungeon.register.monster("boar", {
    name = "Cave Boar",
    description = "Charges in a straight line, and tosses whoever it meets. Stand before a wall, "
        .. "a keg or a pit, and then do not.",
    glyph = "B",
    depths = { 4, 7 },
    health = { 20, 25 },
    strength = { 10, 12 },
    speed = { 3, 5 },
    strategy = "charger",
    tags = { "heedless", "in_orchard", "in_cave" },
    attackSound = "thud",
    frequency = 8,
    verbs = { "gores", "butts" },
})
