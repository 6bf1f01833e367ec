local dungeon = require("dungeon")
local pack = require("items.kit.pack")

local function pickUp(thing, player)
    if pack.hasRoomFor(player, thing.kind) then
        pack.take(player, thing)
    else
        pack.refuse(player, thing)
    end
end

dungeon.register.interaction(
    "pick_up_item",
    { resident = "item", mover = "player", enter = pickUp }
)
dungeon.register.interaction(
    "pick_up_gold",
    { resident = "gold", mover = "player", enter = pickUp }
)
