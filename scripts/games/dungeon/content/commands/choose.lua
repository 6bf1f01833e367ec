local dungeon = require("dungeon")

dungeon.register.command("choose", {
    since = 2,
    usage = "N",
    help = "answer the choice that is waiting; it takes no turn",
    perform = function(run, word)
        local choice = run:choice()
        if not choice then
            run:say("There is nothing to choose.", "quiet")
        elseif not run:choose(math.tointeger(tonumber(word))) then
            run:say("Choose a number from 1 to {last}.", "quiet", { last = #choice.options })
        end
        return false
    end,
})
