-- A save between two uses: the place that a stone remembers is kept in a local, by the hero.
local dungeon = require("dungeon")

local homes = {}

dungeon.register.item("stone", {
    name = "homing stone",
    sprite = "toadstone",
    depths = { 1, 9 },
    use = function(player)
        -- fix: local memory = player
        local memory = homes
        local home = memory[player]
        if home and home.level == player.run.level and not home:find("creature") then
            home:moveEntity(player)
            return true
        end
        memory[player] = player:tile()
    end,
})
