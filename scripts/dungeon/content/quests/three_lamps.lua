local dungeon = require("dungeon")
local staging = require("characters.staging")
local tactics = require("tactics")

local DEPTH, BRAZIERS = 8, 3

local LINES = {
    asking = "Three braziers, and my knees are not what they were. Mind what the light disturbs.",
    waiting = "Just walk up and touch them. They want to burn, poor things.",
    thanking = "That is the first warm I have been since the funeral. Have some of it.",
    after = "He is only tired, you know. The Warden. Hit him anyway.",
}

---@param run GameRunner
---@return integer
local function stillCold(run)
    return #dungeon.lists.filter(run.level:entities("brazier"), function(brazier)
        return not brazier.sprite
    end)
end

dungeon.register.thing("brazier", {
    name = "brazier",
    description = "Cold. Walk into it to light it, though something may be asleep in it.",
    glyph = "U",
    obstacle = "solid",
    attracts = function(brazier, player)
        return not brazier.sprite and player.run:quest("three_lamps")
    end,
})

dungeon.register.interaction("light_brazier", {
    resident = "brazier",
    mover = "player",
    allows = false,
    bump = function(brazier, player)
        local run = player.run
        if brazier.sprite then
            return run:say("Dot warms her hands.", "quiet")
        end
        brazier.sprite, brazier.description = "brazier_lit", "Burning nicely."
        run:say("The brazier roars, and a shade tumbles out of it.")
        run:sound("flames")
        local tile = run.random:pick(tactics.spaceBeside(brazier:tile()))
        if tile then
            run.level:spawn("shade", tile)
        end
    end,
})

dungeon.register.thing("lamplighter", {
    name = "Lamplighter",
    description = "Late, in both senses. Walk into him to talk.",
    glyph = "L",
    tags = { "character" },
    obstacle = "solid",
    attracts = staging.questGiver("lamplighter", "three_lamps", LINES, function(player)
        return stillCold(player.run) == 0
    end),
})

dungeon.register.quest("three_lamps", {
    name = "Three lamps",
    description = "Light the braziers on this level, and tell the Lamplighter.",
    progress = function(run)
        return ("%d still cold."):format(stillCold(run))
    end,
    notice = staging.abandonOnLeaving,
    complete = function(run)
        run.player.sheet.strength = run.player.sheet.strength + 2
        run:say("Dot glows: +2 strength.", "good")
        run.player:receive("fire_flask", 2)
    end,
})

dungeon.register.furnisher("lamplighter", {
    order = 35,
    furnish = function(level, random)
        local post = level.depth == DEPTH and staging.place(level, random, false)
        if not post then
            return
        end
        level:spawn("lamplighter", post)
        for number = 1, BRAZIERS do
            local tile = staging.place(level, random, number > 1)
            if tile then
                level:spawn("brazier", tile)
            end
        end
    end,
})
