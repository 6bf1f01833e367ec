local dungeon = require("dungeon")

local TURNS_STUNNED = 2

---@param player Player
---@param state table
---@return boolean
local function isSpent(player, state)
    return state.spentAt == player.run.level.depth
end

dungeon.register.lesson("last_word", {
    name = "The Last Word",
    description = "Once on each depth, what would defeat {hero} leaves {them} 1 health, and "
        .. "stuns every monster beside {them}.",
    sprite = "lesson_last_word",
    tags = { "blow" },
    depths = { 3, 10 },
    adjust = {
        harm = function(damage, player, state)
            return isSpent(player, state) and damage or math.min(damage, player.sheet.health - 1)
        end,
    },
    on = {
        hurt = function(player, event, state)
            if event.entity ~= player or player.sheet.health > 1 or isSpent(player, state) then
                return
            end
            state.spentAt = player.run.level.depth
            player.run:say("{hero} has not finished speaking.", "loud")
            for _, foe in ipairs(player:monstersBeside()) do
                foe:addStatus("stunned", TURNS_STUNNED)
            end
        end,
    },
})
