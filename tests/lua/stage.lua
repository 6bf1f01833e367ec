-- Scenarios for the world's rules, with monsters that have no habits of their own.
local Scenario = require("games.dungeon.rules.run.Scenario")
local registry = require("games.dungeon.rules.registry")
local support = require("support")

local stage = { HEALTH = 50 }

function stage.addMonster(name, fields)
    fields.name, fields.sprite, fields.strategy = name, "slime", fields.strategy or "nasty"
    fields.health, fields.strength, fields.speed =
        { stage.HEALTH, stage.HEALTH }, { 2, 2 }, { 5, 5 }
    registry:add("monster", name, fields)
end

local Still = class(require("games.dungeon.rules.Strategy"))
function Still.decide()
    return support.Moves.stay
end
registry:add("strategy", "still", Still)

stage.addMonster("dummy", { strategy = "still", fearless = true })
stage.addMonster("brute", {})

local LEGEND = {
    d = "dummy",
    e = "dummy",
    b = "brute",
    ["0"] = "barrel",
    K = "powder_keg",
    O = "pit",
    ["~"] = "water",
    o = "oil",
    _ = "ice",
    [","] = "grass",
    g = "marsh_gas",
    ["*"] = "smoke",
    ["^"] = "spikes_up",
}

---The legend has only the symbols that the picture does, so that pictures can be compared.
function stage.of(picture, options, extras)
    local legend = {}
    for symbol in picture:gmatch("%S") do
        legend[symbol] = (extras or {})[symbol] or LEGEND[symbol]
    end
    return Scenario(picture, legend, options)
end

function stage.wait(scenario, turns)
    for _ = 1, turns do
        scenario:play("wait")
    end
end

function stage.lossOf(creature)
    return creature.sheet.maxHealth - creature.sheet.health
end

---Where an element is in the bottom row, as a row of text.
function stage.trace(scenario, element)
    local symbols = {}
    for x = 0, scenario.level.world:size() - 1 do
        symbols[x + 1] = scenario.level:tile(x, 0):amountOf(element) > 0 and "x" or "."
    end
    return table.concat(symbols)
end

return stage
