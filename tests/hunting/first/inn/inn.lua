-- A third visit: there are only two greetings.
local dungeon = require("dungeon")

local GREETINGS = { "welcome, stranger", "back again?" }

dungeon.register.place("inn", { side = true, name = "Inn", depths = { 2, 8 }, layout = "den" })

dungeon.register.listener("greet", {
    event = "entered",
    handle = function(event, run)
        if event.place == "inn:inn" then
            run.level.visits = (run.level.visits or 0) + 1
            -- fix: run:say(GREETINGS[math.min(run.level.visits, #GREETINGS)]:upper())
            run:say(GREETINGS[run.level.visits]:upper())
        end
    end,
})
