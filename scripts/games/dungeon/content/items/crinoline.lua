local blows = require("items.kit.blows")
local dungeon = require("dungeon")

---@param player Player
---@param event Event
local function rebound(player, event)
    local foe = event.entity
    local direction = foe:exists() and player:tile():directionTo(foe:tile())
    if direction and foe:course(direction) then
        player.run:say("{name} bounces off the crinoline.", "good", { name = foe })
        foe:knock(direction, player)
    end
end

dungeon.register.item("crinoline", {
    name = "sprung crinoline",
    description = "Whoever hits {hero} from beside {them} bounces off, as if shoved. Stand "
        .. "facing something unpleasant.",
    glyph = "[",
    depths = { 1, 10 },
    slot = "body",
    bonus = { armour = 3 },
    enchanted = { armour = 1 },
    price = 80,
    on = {
        -- Only once the monster has finished its move.
        hurt = function(player, event)
            local assailant = blows.assailantOf(player, event)
            if assailant then
                player.run:after(0, { type = "crinoline:rebound", entity = assailant })
            end
        end,
        ["crinoline:rebound"] = rebound,
    },
})
