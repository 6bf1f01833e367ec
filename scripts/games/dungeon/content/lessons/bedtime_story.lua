local aiming = require("world.aiming")
local dungeon = require("dungeon")
local fights = require("world.fights")

local TURNS_ASLEEP = 12

dungeon.register.ability("bedtime_story", {
    name = "Bedtime Story",
    description = "Send one monster to sleep for 12 turns. Bosses have heard it before.",
    sprite = "lesson_bedtime_story",
    recharge = 40,
    range = 3,
    perform = function(player, tile)
        local foe = fights.foesOn({ tile })[1]
        if not foe or foe:is("boss") then
            return aiming.refuse(player, "Nobody there would listen.")
        end
        player.run:say("{name} does not hear how it ends.", "good", { name = foe })
        player.run:sound("magic", tile)
        foe:threaten(nil)
        foe:addStatus("asleep", TURNS_ASLEEP)
        return true
    end,
})

dungeon.register.lesson("bedtime_story", {
    name = "Bedtime Story",
    description = "Every 40 turns {hero} can send a monster within 3 cells to sleep. Noise "
        .. "and a bright lamp may wake it, and a blow on it does triple.",
    sprite = "lesson_bedtime_story",
    tags = { "dark" },
    depths = { 2, 10 },
    ability = "bedtime_story",
})
