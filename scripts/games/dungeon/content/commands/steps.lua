local dungeon = require("dungeon")
local facing = require("commands.facing")

-- The event tells a step of her own from being shoved or carried.
local step = facing.performer(function(player, tile)
    local from = player:tile()
    if player:step(tile) and player:tile() == tile then
        player.run:emit({ type = "hero:stepped", from = from, to = tile })
    end
    return true
end)

for _, direction in ipairs({ "north", "south", "east", "west" }) do
    dungeon.register.command(direction, {
        help = ("step %s, or attack or open what is there"):format(direction),
        perform = function(run)
            return step(run, direction)
        end,
    })
end
