-- A shove into a shut door: only a door that needs a key has a `needs` to name.
local dungeon = require("dungeon")

dungeon.register.monster("ram", {
    name = "Ram",
    sprite = "boar",
    depths = { 2, 8 },
    health = { 14, 18 },
    strength = { 2, 3 },
    speed = { 2, 3 },
})

dungeon.register.interaction("batter", {
    resident = "wall",
    mover = "ram",
    crash = function(wall, ram)
        if wall.open and not wall.isOpen then
            -- fix: local lock = wall.needs and dungeon.definition(wall.needs).name or "latch"
            local lock = dungeon.definition(wall.needs).name
            ram.run:say("It bursts open, {lock} or no {lock}.", nil, { lock = lock })
            wall:open()
        end
    end,
})
