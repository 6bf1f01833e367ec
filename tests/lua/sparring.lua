-- Fights between Dot and one shipped monster.
local stage = require("stage")

local sparring = { HEALTH = 200 }

---Dot is given health to spare. The monster is drawn as m.
function sparring.facing(kind, picture, legend, options)
    legend = legend or {}
    legend.m = kind
    local scenario = stage.of(picture, options, legend)
    scenario.player.sheet.health, scenario.player.sheet.maxHealth = sparring.HEALTH, sparring.HEALTH
    scenario.level:relight()
    return scenario, scenario:get("m"), scenario.player
end

function sparring.lost(player)
    return sparring.HEALTH - player.sheet.health
end

function sparring.waitForMarks(scenario, monster)
    for _ = 1, 12 do
        if monster.threat or not monster:exists() then
            break
        end
        scenario:play("wait")
    end
    return monster.threat
end

function sparring.open(middle)
    local blank = (("."):rep(#middle) .. "\n"):rep(2)
    return blank .. middle .. "\n" .. blank
end

return sparring
