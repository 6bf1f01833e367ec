local dungeon = require("dungeon")
local facing = require("commands.facing")
local hazards = require("dungeon.hazards")
local lamp = require("world.lamp")

---@param player Player
---@param tile Tile
---@return boolean whether it takes no oil
local function isFree(player, tile)
    return player:wears("torch") and hazards.isFuel(tile)
end

---@param player Player
---@return integer oil
local function costTo(player)
    return player:adjust("kindling", dungeon.numbers.kindleOil)
end

---@param player Player
---@param tile Tile
---@return string? refusal
local function refusalOf(player, tile)
    if not player:tile():connectionTo(tile):isClear() then
        return "Something is in the way."
    elseif not isFree(player, tile) and lamp.oilLeft(player) <= costTo(player) then
        return "There is not enough oil left for that."
    end
end

dungeon.register.command("kindle", {
    since = 2,
    usage = "DIRECTION",
    help = "pour some of the lamp's oil on the next cell, and light it",
    perform = facing.performer(function(player, tile)
        local refusal = refusalOf(player, tile)
        if refusal then
            return player.run:say(refusal, "quiet")
        elseif isFree(player, tile) then
            player.run:say("{hero} puts the torch to it.")
        else
            player.run:say("{hero} tips out some oil, and lights it.")
            lamp.burn(player, costTo(player))
        end
        hazards.ignite(tile)
        player.run:emit({ type = "hero:kindled", tile = tile })
        return true
    end),
    aim = function(run, word)
        local direction = facing.directionOf(word)
        local tile = direction and run.player:tile():neighbor(direction)
        return tile and not refusalOf(run.player, tile) and { hits = hazards.fireArea({ tile }) }
            or nil
    end,
})
