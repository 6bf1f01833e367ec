-- The answer to each boss, as its hint gives it. Each returns a command, and true if that command
-- is the trick itself or cannot wait.
local Direction = require("games.dungeon.rules.Direction")
local Duel = require("games.dungeon.bot.tricks.Duel")
local lists = require("engine.base.lists")

local range, line = Duel.range, Duel.line

---@alias BossAnswer fun(duel: Duel): string?, boolean?

---@class Trick
---@field fixture string what it needs to be in the room
---@field answer BossAnswer

---@type table<string, Trick>
local answers = {}

local CANDLE_GLOW, FLOOD_REACH, BELL_REACH = 2, 2, 3

answers.ogre_cook = {
    fixture = "soup_pot",
    answer = function(duel)
        local cook, pot = duel.boss, duel:props("soup_pot")[1]
        local step = range(cook, pot) == 1 and line(cook, pot)
        local behind = step and duel:along(cook, step, -1)
        if step and behind == duel.here and not cook.isBraced then
            return "shove " .. step.name, true
        elseif step and duel:bossTurnsOf("tasting") > 0 then
            return duel:goTo(function(cell)
                return cell == behind
            end),
                true
        end
        return duel:goTo(function(cell)
            return range(cell, cook) >= 2 and range(cell, pot) >= 2 and range(cell, pot) <= 3
        end)
    end,
}

answers.moth_duchess = {
    fixture = "great_candle",
    answer = function(duel)
        local outlook, flame = duel.outlook, duel:props("great_candle", "great_candle_lit")[1]
        if outlook.lamp ~= "shuttered" and not duel:isInDanger() then
            return "lamp shuttered"
        elseif not flame then
            return duel:walkInto(duel:props("great_candle"))
        end
        return duel:goTo(function(cell)
            return range(cell, flame) == CANDLE_GLOW + 1
        end)
    end,
}

---@param duel Duel
---@param from Spot
---@param step Direction
---@return Foe? foe the first that something rolled from there would meet
local function firstInLine(duel, from, step)
    for count = 1, range(from, duel.boss) do
        local cell = duel:along(from, step, count)
        if cell.prop or duel.outlook:foeAt(cell) then
            return duel.outlook:foeAt(cell)
        end
    end
end

answers.rat_king = {
    fixture = "cheese_board",
    answer = function(duel)
        local king, east, stances = duel.boss, Direction.east, {}
        for _, cheese in ipairs(duel:props("cheese")) do
            local step = line(cheese, king)
            local target = step and firstInLine(duel, cheese, step)
            local isClear = target and target.isBoss
            if step and isClear and duel:along(cheese, step, -1) == duel.here then
                return "shove " .. step.name, true
            end
            stances[duel:along(cheese, step or east, -1)] = isClear or not target
        end
        -- The courtier in the way takes one cheese, and the next gets through.
        local step = stances[duel.here] == false and not duel:isInDanger() and line(duel.here, king)
        if step then
            return "shove " .. step.name
        end
        return duel:goTo(function(cell)
            return stances[cell] ~= nil
        end)
    end,
}

answers.old_dragon = {
    fixture = "pump",
    answer = function(duel)
        local pumps = duel:props("pump")
        for _, pump in ipairs(pumps) do
            local isCaught = range(pump, duel.boss) <= FLOOD_REACH
            if isCaught and duel.outlook:rangeTo(pump) == 1 and not duel:isInDanger() then
                return duel:toward(pump), true
            end
        end
        return duel:goBeside(pumps)
    end,
}

answers.diva = {
    fixture = "great_bell",
    answer = function(duel)
        local diva, bells = duel.boss, duel:props("great_bell")
        local bell = duel:bossTurnsOf("drawing_breath") > 0
            and lists.least(bells, function(bell)
                return range(bell, diva)
            end)
        if bell and range(bell, diva) <= BELL_REACH then
            local isThere = duel.outlook:rangeTo(bell) == 1
            return isThere and duel:toward(bell) or duel:goBeside({ bell }), true
        end
        return duel:goTo(function(cell)
            return range(cell, diva) >= 2 and range(cell, duel.outlook.here) <= 2
        end)
    end,
}

answers.frost_knight = {
    fixture = "stove",
    answer = function(duel)
        local knight, baits = duel.boss, {}
        for _, stove in ipairs(duel:props("stove")) do
            for _, step in ipairs(Direction) do
                local cell = duel:along(stove, step, 1)
                local dx, dy = knight.x - cell.x, knight.y - cell.y
                local ahead, aside = dx * step.dx + dy * step.dy, dx * step.dy + dy * step.dx
                baits[cell] = ahead > math.abs(aside) or nil
            end
        end
        return duel:goTo(function(cell)
            return baits[cell]
        end)
    end,
}

answers.warden = {
    fixture = "night_brazier",
    answer = function(duel)
        return duel:walkInto(duel:props("night_brazier"))
    end,
}

return answers
