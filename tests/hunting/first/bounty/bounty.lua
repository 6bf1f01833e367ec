-- A save in mid-quest: the count of kills is kept in a local.
local dungeon = require("dungeon")

local tally = {}

dungeon.register.quest("bounty", {
    name = "Bounty",
    description = "See off two monsters.",
    start = function()
        tally.kills = 0
    end,
    notice = function(run, state, event)
        -- fix: local count = state
        local count = tally
        if event.type == "died" then
            count.kills, state.hasBegun = (count.kills or 0) + 1, true
            if count.kills == 2 then
                run:completeQuest("bounty")
            end
        end
    end,
    complete = function(run)
        run.player:receive("gold", 30)
    end,
})

dungeon.register.listener("post_bounty", {
    event = "arrived",
    handle = function(_, run)
        run:startQuest("bounty")
    end,
})
