-- A weapon that wears out on a killing blow: its splinters look for a target that is gone.
local dungeon = require("dungeon")

dungeon.register.item("glass_sword", {
    name = "glass sword",
    sprite = "sword",
    slot = "hand",
    depths = { 2, 9 },
    durability = 4,
    strike = function(player, target, stack)
        player:attack(target)
        stack.points = stack.points - 1
        if stack.points == 0 then
            player.inventory:spend("glass_sword")
            -- fix: for _, near in ipairs(player:tile():creaturesWithin(1)) do
            for _, near in ipairs(target:tile():creaturesWithin(1)) do
                near:hurt(1, "splinters")
            end
        end
    end,
})
