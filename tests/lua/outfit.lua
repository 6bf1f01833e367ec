-- Scenarios in which the hero starts with some gear, and health to spare.
local lists = require("engine.base.lists")
local stage = require("stage")

local outfit = { HEALTH = 90 }

---`options` are a Scenario's, and may have a `legend`.
function outfit.with(kinds, picture, options)
    options = lists.copy(options or {})
    local legend = options.legend
    options.legend = nil
    local scenario = stage.of(picture, options, legend)
    local player = scenario.player
    player.sheet.health, player.sheet.maxHealth = outfit.HEALTH, outfit.HEALTH
    for kind in kinds:gmatch("%S+") do
        player:receive(kind)
    end
    scenario.level:relight()
    return scenario, player
end

---What each of those symbols has lost, with @ for the hero.
function outfit.losses(scenario, symbols)
    local losses = {}
    for symbol in symbols:gmatch(".") do
        table.insert(
            losses,
            stage.lossOf(symbol == "@" and scenario.player or scenario:get(symbol))
        )
    end
    return losses
end

function outfit.blowsBy(scenario, attacker)
    return #lists.filter(scenario:eventsOf("attacked"), function(event)
        return event.attacker == attacker
    end)
end

---Answers the waiting choice with the option whose label has those words.
function outfit.choose(scenario, words)
    for number, option in ipairs(scenario.run.choices:current().options) do
        if option.label:find(words, 1, true) then
            return scenario:play("choose " .. number)
        end
    end
    error("no option says " .. words)
end

return outfit
