local gusts = require("items.kit.gusts")
local hazards = require("dungeon.hazards")
local tools = require("items.kit.tools")

local LENGTH = 4

---@param player Player
---@param tile Tile
---@return Tile[]
local function draughtOf(player, tile)
    return tools.lineToward(player, tile, LENGTH)
end

---Fire runs on to the end of the line, and clouds gather there.
---@param line Tile[]
local function carryElements(line)
    local last, isAlight = line[#line], false
    for _, tile in ipairs(line) do
        for _, element in ipairs(tile ~= last and tile:elements() or {}) do
            if element.cloud then
                last:pour(element.id, tile:amountOf(element.id))
                tile:clear(element.id)
            end
        end
        isAlight = isAlight or tile:amountOf("fire") > 0
        if isAlight then
            hazards.ignite(tile)
        end
    end
end

tools.register("bellows", {
    name = "bellows",
    description = "Shoves everything in a straight line of four cells. Gas and smoke blow to the "
        .. "far end, and any flame on the way becomes a jet.",
    recharge = 18,
    range = LENGTH,
    area = draughtOf,
    perform = function(player, tile)
        local line = draughtOf(player, tile)
        if not line[1] then
            return tools.refuse(player, "The bellows blow only along a clear, straight line.")
        end
        player.run:say("{hero} leans on the bellows.")
        player.run:sound("whoosh")
        player.run:showBurst("steam", line)
        carryElements(line)
        gusts.blow(player:tile(), line, player)
        return true
    end,
})
