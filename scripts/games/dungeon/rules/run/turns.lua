-- The rest of a turn, once the hero has acted. It costs what happens: a monster that is asleep, or
-- is idling far from her, is not so much as looked at.
local elements = require("games.dungeon.rules.elements")
local numbers = require("games.dungeon.rules.numbers")
local travel = require("games.dungeon.rules.travel")

local turns = {}

---@param level Dungeon
local function stirThoseNear(level)
    local here = level.run.player:tile()
    local handles = level.world:near(travel.obstacle.creature, here.x, here.y, numbers.activeRange)
    local creatures = level:entitiesOf(handles)
    for index = 1, #creatures do
        local creature = creatures[index] --[[@as Monster]]
        if creature.category == "monster" and (not creature:isDormant() or creature:isLit()) then
            level.stirring[creature.handle:serial()] = creature
        end
    end
end

---Oldest first. One that is stirred meanwhile waits for the next turn.
---@param run GameRunner
local function moveMonsters(run)
    local level = run.level
    stirThoseNear(level)
    for serial, monster in pairs(level.stirring) do
        if run:isTurnOver() then
            return
        end
        if monster:exists() then
            monster:takeTurn()
            monster:endTurn()
        end
        if not monster:exists() or monster:isAtRest() then
            level.stirring[serial] = nil
        end
    end
end

---Her tile acts on her, then each monster acts, then the elements, and then whatever was put off.
---@param run GameRunner
---@param command string
function turns.complete(run, command)
    run.turn = run.turn + 1
    if not run.result then
        run.player:endTurn()
    end
    moveMonsters(run)
    if not run:isTurnOver() then
        elements.step(run.level)
    end
    if not run:isTurnOver() then
        run.timers:fire()
        run:emit({ type = "turnEnded", command = command })
    end
end

return turns
