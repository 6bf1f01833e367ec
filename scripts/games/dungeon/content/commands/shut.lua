local dungeon = require("dungeon")
local facing = require("commands.facing")

---@param here Tile
---@param tile Tile
---@return Door? door one that stands open between them
local function openDoorTo(here, tile)
    local passage = here.level:passageBetween(here, tile) --[[@as Door?]]
    return passage and passage.shut and passage.isOpen and passage or nil
end

dungeon.register.command("shut", {
    since = 2,
    usage = "DIRECTION",
    help = "shut a door, against beasts, sight and gas",
    perform = facing.performer(function(player, tile)
        local door = openDoorTo(player:tile(), tile)
        if not door then
            return player.run:say("There is no open door there.", "quiet")
        end
        door:shut()
        player.run:say("{hero} shuts the door.")
        player.run:sound("door")
        player.run:emit({ type = "hero:shut", tile = tile })
        return true
    end),
    aim = function(run, word)
        local here, direction = run.player:tile(), facing.directionOf(word)
        return direction and openDoorTo(here, here:neighbor(direction)) and { hits = {} } or nil
    end,
})
