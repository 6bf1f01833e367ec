local dungeon = require("dungeon")
local senses = require("world.senses")

local TURNS_BETWEEN = 30

dungeon.register.lesson("vapours", {
    name = "The Vapours",
    description = "When harm takes {hero} to half health or less, smoke bursts out round "
        .. "{them} and every monster loses track of {them}. It takes 30 turns to build "
        .. "up again.",
    sprite = "lesson_vapours",
    tags = { "element", "dark" },
    depths = { 2, 10 },
    on = {
        hurt = function(player, event, state)
            local run, sheet = player.run, player.sheet
            local isLow = event.entity == player
                and sheet.health > 0
                and 2 * sheet.health <= sheet.maxHealth
            if isLow and run.turn >= (state.readyOn or 0) then
                state.readyOn = run.turn + TURNS_BETWEEN
                run:after(0, { type = "vapours:swoon" })
            end
        end,
        -- Only once whoever struck her has finished, or it would know where she is again.
        ["vapours:swoon"] = function(player)
            player.run:say("{hero} has a fit of the vapours.", "good")
            for _, tile in ipairs(player:tile():spread(1)) do
                tile:pour("smoke")
            end
            senses.shakeOff(player)
        end,
    },
})
