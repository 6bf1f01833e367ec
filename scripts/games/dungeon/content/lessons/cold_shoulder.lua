local dungeon = require("dungeon")
local fights = require("world.fights")

local TURNS_FROZEN_IN = 6

---@param player Player
---@param tile Tile
---@return Tile[] tiles never her own
local function patchAt(player, tile)
    return dungeon.lists.filter(tile:spread(1), function(near)
        return near ~= player:tile()
    end)
end

dungeon.register.ability("cold_shoulder", {
    name = "Cold Shoulder",
    description = "Ice a cell and its neighbours, and hold whoever stood in water there.",
    sprite = "lesson_cold_shoulder",
    recharge = 12,
    range = 4,
    area = patchAt,
    perform = function(player, tile)
        player.run:say("{hero} gives the floor a look, and it freezes.")
        player.run:sound("magic", tile)
        for _, near in ipairs(patchAt(player, tile)) do
            for _, foe in ipairs(fights.foesOn({ near })) do
                foe:addStatus("slipping", 2)
                if near:amountOf("water") > 0 then
                    foe:addStatus("held", TURNS_FROZEN_IN)
                end
            end
            near:clear("water")
            near:clear("fire")
            near:pour("ice")
        end
        return true
    end,
})

dungeon.register.lesson("cold_shoulder", {
    name = "Cold Shoulder",
    description = "Every 12 turns {hero} can ice a patch of floor, where monsters fight badly "
        .. "and slide when shoved. One that was in water is frozen in.",
    sprite = "lesson_cold_shoulder",
    tags = { "element", "shove" },
    depths = { 2, 10 },
    ability = "cold_shoulder",
})
