local dungeon = require("dungeon")

local function attack(resident, mover)
    mover:attack(resident)
end

dungeon.register.interaction("player_attacks", {
    resident = "monster",
    mover = "player",
    allows = false,
    bump = attack,
})

dungeon.register.interaction("monster_attacks", {
    resident = "player",
    mover = "monster",
    allows = false,
    bump = attack,
})
