local dungeon = require("dungeon")
local fights = require("world.fights")

local RANGE = 2

---@param player Player
---@return Creature?
local function friendNear(player)
    return dungeon.lists.find(player:tile():creaturesWithin(RANGE), function(creature)
        return creature ~= player and creature:isFriendly()
    end)
end

dungeon.register.lesson("chaperone", {
    name = "Chaperone",
    description = "With a friend within 2 cells of {hero}, {their} blows never miss, and the "
        .. "friend takes half of what monsters do to {them}.",
    sprite = "lesson_chaperone",
    tags = { "friend", "blow" },
    depths = { 2, 10 },
    frequency = 15,
    suits = function(player)
        local run = player.run
        return run.hero == "dot"
            or run.hasHound
            or run.hasHadGuests
            or player:knows("imaginary_friend")
    end,
    adjust = {
        aim = function(chance, player)
            return friendNear(player) and 100 or chance
        end,
        harm = function(damage, player, _, _, source)
            return fights.isFoe(source) and friendNear(player) and (damage + 1) // 2 or damage
        end,
    },
    on = {
        hurt = function(player, event)
            local friend = event.entity == player
                and fights.isFoe(event.source)
                and friendNear(player)
            if friend then
                friend:hurt(event.amount, "gallantry", "other", event.source)
            end
        end,
    },
})
