local dungeon = require("dungeon")

local function pickUp(thing, player)
    thing:remove()
    player:receive(thing.kind, thing.amount)
end

dungeon.register.interaction(
    "pick_up_item",
    { resident = "item", mover = "player", enter = pickUp }
)
dungeon.register.interaction(
    "pick_up_gold",
    { resident = "gold", mover = "player", enter = pickUp }
)
