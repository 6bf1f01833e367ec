local dungeon = require("dungeon")

-- Each is said once in a run, when it first matters.
local register = dungeon.register

-- The first few are named after the item that calls for them.
local HINTS = {
    key = "A key opens one chest, cage or locked door. Walk into it.",
    tonic = "Drink a tonic from the bar at the top left, or from the sheet ({sheet}).",
    feathered_cap = "Gates open for whoever is wearing the Feathered Cap.",
    walking = "Walk into things to use them. {explore} explores, and {help} lists the rest.",
    fighting = "Walk into a monster to fight it. {look} shows its habits and {hero}'s odds.",
    dodging = "The marked cells are about to be struck. Step off them!",
    throwing = "That can be thrown: choose it, aim, and confirm.",
    fleeing = "This is going badly. A tonic, a scroll or a doorway might help.",
    retreating = "This is going badly. Something in the pack, or a doorway, might help.",
    resting = "{rest} rests until {hero} is healed. It costs oil, less with the lamp shuttered, "
        .. "and something may hear {them}.",
    descending = "That hatch is the WayDown. {descend} goes there; there is no way back up.",
}

---@param run GameRunner
---@param name string
local function hint(run, name)
    run:hint(HINTS[name], { name = name })
end

register.listener("hint_on_arrival", {
    event = "arrived",
    handle = function(_, run)
        hint(run, "walking")
    end,
})

register.listener("hint_on_spotting", {
    event = "spotted",
    handle = function(_, run)
        hint(run, "fighting")
    end,
})

register.listener("hint_on_threat", {
    event = "threatened",
    handle = function(event, run)
        if event.entity:isLit() then
            hint(run, "dodging")
        end
    end,
})

register.listener("hint_on_gaining", {
    event = "gained",
    handle = function(event, run)
        if HINTS[event.kind] then
            hint(run, event.kind)
        elseif dungeon.definition(event.kind).throw then
            hint(run, "throwing")
        end
    end,
})

-- After her first fight, when there is time to read it.
register.listener("hint_on_ability", {
    event = "died",
    handle = function(event, run)
        local ability = event.source == run.player and run.player:abilities()[1]
        if ability then
            local words = ("{ability} uses %s. %s"):format(ability.name, ability.description)
            run:hint(words, { name = "ability" })
        end
    end,
})

register.listener("hint_on_need", {
    event = "turnEnded",
    handle = function(_, run)
        local player, level = run.player, run.level
        local isLow = 2 * player.sheet.health < player.sheet.maxHealth
        if isLow and #player:monstersInSight() > 0 then
            hint(run, run:campaign().id == "dawn" and "fleeing" or "retreating")
        elseif isLow then
            hint(run, "resting")
        elseif level.depth == 1 and level.exit:isLit() and level.exit:find("way_down") then
            hint(run, "descending")
        end
    end,
})
