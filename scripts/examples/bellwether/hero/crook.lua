local dungeon = require("dungeon")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")

local REACH, TRIPPED_TURNS = 4, 3

---The line toward a tile, as far as the first thing that the crook can catch.
---@param player Player
---@param tile Tile
---@return Tile[] line
---@return Entity? caught
local function lineToward(player, tile)
    local direction, line = tactics.lineOf(player:tile(), tile), {}
    for _, cell in ipairs(direction and player:tile():ray(direction, REACH) or {}) do
        line[#line + 1] = cell
        -- It goes over the backs of her own sheep, who are always in the way.
        local caught = not cell:find("follower") and (cell:find("monster") or cell:find("woolly"))
        if caught then
            return line, caught
        end
    end
    return line, nil
end

dungeon.register.ability("crook", {
    name = "Crook",
    description = "Hooks what is up to 4 cells off in a straight line. A foe is dragged in and "
        .. "tripped, and anything in a fleece finds out whether it is a sheep.",
    recharge = 10,
    range = REACH,
    area = function(player, tile)
        return (lineToward(player, tile))
    end,
    perform = function(player, tile)
        local run = player.run
        local line, caught = lineToward(player, tile)
        if not caught then
            run:say("There is nothing to hook in a straight line that way.", "quiet")
            return false
        end
        run:showShot("crook", player:tile(), caught:tile())
        run:say("{hero} hooks {whom}.", nil, { whom = caught:theName() })
        run:emit({ type = "bellwether:hooked", entity = caught })

        -- Whatever heard that may have turned into something else.
        local creature = tactics.creatureOn(line[#line])
        if creature and not creature:isFriendly() then
            shoving.pull(player, creature)
            if creature:exists() then
                creature:addStatus("stunned", TRIPPED_TURNS)
            end
        end
        return true
    end,
})
