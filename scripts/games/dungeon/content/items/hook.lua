local dungeon = require("dungeon")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")
local tools = require("items.kit.tools")

local REACH = 6

---@param player Player
---@param tile Tile a neighbor stands for its direction
---@return Tile[]
local function flightOf(player, tile)
    local range = tile:rangeTo(player:tile())
    return tools.lineOfFlight(player, tile, range > 1 and range or REACH)
end

---@param player Player
---@param tile Tile
---@return boolean
local function canLandOn(player, tile)
    local obstacle = dungeon.lists.find(tile:contents(), function(entity)
        local kind = entity:definition().obstacle
        return kind and kind ~= "hazard"
    end)
    return not obstacle and tools.canVisit(player, tile)
end

tools.register("hook", {
    name = "grappling hook",
    description = "Thrown in a straight line, it drags the first monster through whatever lies "
        .. "between. If it meets nobody, it hauls {hero} to that cell, clear over anything.",
    recharge = 14,
    range = REACH,
    area = flightOf,
    perform = function(player, tile)
        local run, line = player.run, flightOf(player, tile)
        local last = line[#line]
        if not last then
            return tools.refuse(player, "The hook flies only along a clear, straight line.")
        end
        local catch = tactics.creatureOn(last)
        if catch and (#line == 1 or not catch:course("north")) then
            return tools.refuse(player, "That will come no nearer.")
        elseif not (catch or canLandOn(player, last)) then
            return tools.refuse(player, "{hero} could not land there.")
        end
        run:showShot("hook", player:tile(), last)
        run:sound("clank")
        if catch then
            run:say("{hero} hooks {name}, and heaves.", nil, { name = catch })
            shoving.pull(player, catch)
        else
            run:say("The hook bites, and {hero} goes after it.")
            player:carry(last)
        end
        return true
    end,
})
