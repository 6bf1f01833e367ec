local blows = require("items.kit.blows")
local tools = require("items.kit.tools")

local WATER = 20

---@param foe Creature
---@param player Player
local function drench(foe, player)
    if foe.threat then
        foe:threaten(nil)
        player.run:say("{name} splutters, and forgets what it was doing.", "good", { name = foe })
    end
    if foe:is("fiery") then
        foe:hurt(4 + 2 * player.run.level.depth, "the water", "water", player)
    end
end

tools.register("watering_can", {
    name = "watering can",
    description = "Soaks a cell and its neighbours. Whoever is there forgets a marked blow, "
        .. "fires go out, the fiery are hurt, and the puddle is left for thunder.",
    recharge = 16,
    range = 4,
    area = function(_, tile)
        return tile:spread(1)
    end,
    perform = function(player, tile)
        local tiles = tile:spread(1)
        player.run:say("{hero} does a little watering.")
        player.run:sound("splash")
        for _, near in ipairs(tiles) do
            near:pour("water", math.max(0, WATER - near:amountOf("water")))
        end
        for _, foe in ipairs(blows.foesOn(tiles)) do
            if foe:exists() then
                drench(foe, player)
            end
        end
        return true
    end,
})
