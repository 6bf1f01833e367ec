local dungeon = require("dungeon")

local loot = {}

---Something that can be worn is put on at once, if its slot is free.
---@param player Player
---@param kind string an item, or "gold"
---@param amount? integer
function loot.give(player, kind, amount)
    local run, definition = player.run, dungeon.definition(kind)
    if kind == "gold" then
        player.gold = player.gold + (amount or 1)
        run:say(("Dot pockets %d gold."):format(amount or 1), "good")
    else
        local stack = player.inventory:add(kind, amount)
        local putsOn = definition.slot and not player.inventory:wornIn(definition.slot)
        if putsOn then
            player.inventory:wear(stack)
        end
        run:say(
            ("Dot takes the %s%s."):format(definition.name, putsOn and " and equips it" or ""),
            "good"
        )
    end
    run:sound(kind == "gold" and "coins" or "pickup")
    run:emit({ type = "gained", kind = kind, amount = amount or 1, tile = player:tile() })
end

local function pickUp(thing, player)
    thing:remove()
    loot.give(player, thing.kind, thing.amount)
end

dungeon.register.interaction(
    "pick_up_item",
    { resident = "item", mover = "player", enter = pickUp }
)
dungeon.register.interaction(
    "pick_up_gold",
    { resident = "gold", mover = "player", enter = pickUp }
)

return loot
