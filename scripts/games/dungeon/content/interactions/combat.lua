local dungeon = require("dungeon")

local function attack(resident, mover)
    mover:attack(resident)
end

local function strike(monster, player)
    local stack = player.inventory:wornIn("hand")
    local shape = stack and dungeon.definition(stack.kind).strike
    if shape then
        shape(player, monster, stack)
    else
        player:attack(monster)
    end
end

dungeon.register.interaction("player_attacks", {
    resident = "monster",
    mover = "player",
    allows = false,
    bump = strike,
})

dungeon.register.interaction("monster_attacks", {
    resident = "player",
    mover = "monster",
    allows = false,
    bump = attack,
})
