local dungeon = require("dungeon")

-- Each is said once in a run, when it first matters.
local register = dungeon.register

-- By kind or tag of what has been picked up.
local ON_GAINING = {
    key = "A key opens one chest, cage or locked door. Walk into it.",
    tonic = "Drink a tonic from the bar at the top left, or from the sheet ({sheet}).",
    feathered_cap = "Gates open for whoever is wearing the Feathered Cap.",
}

register.listener("hint_on_arrival", {
    event = "arrived",
    handle = function(_, run)
        run:hint("Walk into things to use them. {explore} explores, and {help} lists the rest.")
    end,
})

register.listener("hint_on_spotting", {
    event = "spotted",
    handle = function(_, run)
        run:hint("Walk into a monster to fight it. {look} shows its habits and Dot's odds.")
    end,
})

register.listener("hint_on_threat", {
    event = "threatened",
    handle = function(event, run)
        if event.entity:isLit() then
            run:hint("The marked cells are about to be struck. Step off them!")
        end
    end,
})

register.listener("hint_on_gaining", {
    event = "gained",
    handle = function(event, run)
        if ON_GAINING[event.kind] then
            run:hint(ON_GAINING[event.kind])
        elseif dungeon.definition(event.kind).throw then
            run:hint("That can be thrown: choose it, aim, and confirm.")
        end
    end,
})

register.listener("hint_on_need", {
    event = "turnEnded",
    handle = function(_, run)
        local player, level = run.player, run.level
        local isLow = 2 * player.sheet.health < player.sheet.maxHealth
        if isLow and #player:monstersInSight() > 0 then
            run:hint("This is going badly. A tonic, a scroll or a doorway might help.")
        elseif isLow then
            run:hint("{rest} rests until Dot is healed, though something may hear her.")
        elseif level.depth == 1 and level.exit:isLit() and level.exit:find("way_down") then
            run:hint("That hatch is the WayDown. {descend} goes there; there is no way back up.")
        end
    end,
})
