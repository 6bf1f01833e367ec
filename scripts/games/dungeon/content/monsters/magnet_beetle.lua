local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local REACH, REST = 4, 3
local DIRECTIONS = { "north", "east", "south", "west" }

local attract = Moves.custom("attract", function(beetle)
    local run, tiles, caught = beetle.run, marks.take(beetle, REST), {}
    run:showBurst("spark", tiles)
    run:sound("magic", beetle:tile())
    for _, tile in ipairs(tiles) do
        caught[#caught + 1] = tactics.creatureOn(tile)
    end
    for _, victim in ipairs(caught) do
        if beetle:exists() and victim:exists() and not run.result then
            shoving.pull(beetle, victim)
        end
        if beetle:exists() and victim:exists() and not run.result then
            local force = beetle:stat("strength") // 2 + victim:stat("armour")
            victim:hurt(force, beetle:theName(), "shove", beetle)
        end
    end
end)

tactics.strategy("magnetic", function(beetle)
    if beetle.threat then
        return attract
    elseif not (marks.isReady(beetle, REACH) and tactics.lineToPlayer(beetle, REACH)) then
        return tactics.pursue(beetle)
    end
    local cross = {}
    for _, direction in ipairs(DIRECTIONS) do
        lists.extend(cross, beetle:tile():ray(direction, REACH))
    end
    return tactics.windUp(cross, "{name} begins to hum!")
end)

dungeon.register.monster("magnet_beetle", {
    name = "Magnet Beetle",
    description = "Drags in everyone in its row and column. The more armour, the worse the bump, "
        .. "so it is hard on tin soldiers too.",
    glyph = "L",
    depths = { 7, 9 },
    health = { 19, 22 },
    strength = { 12, 13 },
    speed = { 5, 7 },
    strategy = "magnetic",
    armour = 3,
    resists = { thrown = 100, thunder = -100 },
    tags = { "heedless", "in_forge" },
    attackSound = "clank",
    frequency = 8,
    verbs = { "clamps", "pinches" },
})
