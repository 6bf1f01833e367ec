local blows = require("items.kit.blows")
local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")

local WATER = 20

---@param player Player
---@param _ Event
---@param stack Stack
local function discharge(player, _, stack)
    local here = player:tile()
    if here:amountOf("water") > 0 then
        return hazards.thunder({ here }, 3 + 2 * (stack.enchantment or 0), player)
    end
    player.run:sound("splash")
    for _, tile in ipairs(here:spread(1)) do
        tile:pour("water", WATER)
    end
end

dungeon.register.item("eelskin", {
    name = "eelskin",
    description = "A blow on {hero} wrings out a puddle. One while {they} stands in water sends "
        .. "thunder through all of it, which {they} does not feel.",
    glyph = "[",
    tags = { "deepens" },
    depths = { 2, 10 },
    slot = "body",
    bonus = { armour = 2, speed = 1 },
    enchanted = { armour = 1 },
    resists = { thunder = 100 },
    frequency = 8,
    price = 80,
    on = {
        hurt = function(player, event)
            if blows.assailantOf(player, event) then
                player.run:after(0, { type = "eelskin:wrung" })
            end
        end,
        ["eelskin:wrung"] = discharge,
    },
})
