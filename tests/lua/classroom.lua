-- Scenarios for lessons and challenges, in which blows come out the same every time.
local stage = require("stage")

local classroom = { HEALTH = 40, STRENGTH = 8 }

local LOSS_OF_LUCK = 100

---Every roll of the run's dice is the lowest, so a blow lands and does half of its strength.
---With `isMissing`, a blow that can miss does.
function classroom.fixDice(scenario, isMissing)
    local dice = scenario:roll()
    function dice.between(_, low, high)
        return isMissing and high == LOSS_OF_LUCK and high or low
    end
end

---The hero knows the lessons that are named, and a plain blow of hers does 4.
---@return Scenario scenario
---@return Player player
---@return Monster? monster the one drawn as d, b or m
function classroom.of(lessons, picture, options, legend)
    local scenario = stage.of(picture, options, legend)
    local player, symbol = scenario.player, picture:match("[dbm]")
    player.sheet.maxHealth, player.sheet.health = classroom.HEALTH, classroom.HEALTH
    player.sheet.strength = classroom.STRENGTH
    for lesson in lessons:gmatch("%S+") do
        player:learn(lesson)
    end
    classroom.fixDice(scenario)
    return scenario, player, symbol and scenario:get(symbol)
end

---What the commands cost a creature.
function classroom.harmTo(creature, scenario, ...)
    local before = creature.sheet.health
    scenario:play(...)
    return before - creature.sheet.health
end

return classroom
