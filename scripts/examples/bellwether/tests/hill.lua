-- What the tests share.
local Scenario = require("dungeon.Scenario")

local LEGEND = {
    ['"'] = "nettles",
    A = "stray_alderman",
    p = "poppy",
    Q = "hill_queen",
    R = "stone_ram",
    r = "rustler",
    s = "stray",
    t = "tick",
    w = "fleeced_wolf",
}

local hill = {}

---A scenario under the hill, since nobody counts sheep in the village.
---@param picture string
---@param settings? table<string, string>
---@return Scenario
function hill.scenario(picture, settings)
    return Scenario(picture, LEGEND, { place = "burrows", settings = settings })
end

---@param scenario Scenario
---@param kind string
---@return integer
function hill.count(scenario, kind)
    return #scenario.level:entities(kind)
end

---@param scenario Scenario
---@param turns integer
function hill.wait(scenario, turns)
    for _ = 1, turns do
        scenario:play("wait")
    end
end

---Has her walk into the first thing of a kind, from beside it.
---@param scenario Scenario
---@param kind string
function hill.meet(scenario, kind)
    local tile = scenario.level:entities(kind)[1]:tile()
    for _, near in ipairs(tile:spread(1)) do
        if near ~= tile and (near:isEmpty() or near == scenario.player:tile()) then
            near:moveEntity(scenario.player)
            return scenario:play((assert(near:directionTo(tile))))
        end
    end
    error("there is no room beside the " .. kind)
end

---Has her go from the village to a place, and finds it with nothing in it that fights.
---@param scenario Scenario
---@param place string
function hill.visit(scenario, place)
    scenario.run:travel(place)
    scenario:play("wait")
    for _, monster in ipairs(scenario.level:entities("monster")) do
        monster:remove()
    end
end

---@param scenario Scenario
function hill.goHome(scenario)
    scenario.run:ascend()
    scenario:play("wait")
end

---@param scenario Scenario
---@param words string Some of the answer's label.
function hill.answer(scenario, words)
    for number, option in ipairs(assert(scenario.run:choice()).options) do
        if option.label:find(words, 1, true) then
            return scenario:play("choose " .. number)
        end
    end
    error("no answer has " .. words)
end

return hill
