local dungeon = require("dungeon")

for _, direction in ipairs({ "north", "south", "east", "west" }) do
    dungeon.register.command(direction, {
        help = ("step %s, or attack or open what is there"):format(direction),
        perform = function(run)
            run.player:step(run.player:tile():neighbor(direction))
            return true
        end,
    })
end
