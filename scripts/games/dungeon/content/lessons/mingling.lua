local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

dungeon.register.lesson("mingling", {
    name = "Mingling",
    description = "With two or more monsters beside {hero}, half of their blows go astray, "
        .. "and one that misses {them} hits another of them.",
    sprite = "lesson_mingling",
    tags = { "step", "blow" },
    depths = { 2, 10 },
    adjust = {
        exposure = function(chance, player)
            return #player:monstersBeside() > 1 and chance // 2 or chance
        end,
    },
    on = {
        attacked = function(player, event)
            if event.defender ~= player or event.damage or not event.attacker:exists() then
                return
            end
            local clumsy = event.attacker
            local other = dungeon.lists.find(player:monstersBeside(), function(monster)
                return monster ~= clumsy
            end)
            if other then
                tactics.wound(other, clumsy:stat("strength"), clumsy:theName(), "blow", clumsy)
            end
        end,
    },
})
