local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

-- Near the very start, a slime sits with its back to a pit.
local Moves = dungeon.Moves

local HINT = "That slime has its back to a pit. Stand facing both, and shove ({shove})."
local DIRECTIONS = { "north", "east", "south", "west" }
local FEWEST_STEPS, HINT_RANGE = 3, 2
-- In steps: what it is worth to have the slime in the first room, and to come at it head on.
local ELSEWHERE, ASKEW = 10, 2

---@class Brink
---@field seat Tile
---@field pit Tile
---@field cost integer

---@param seat Tile
---@param direction DirectionName from the seat to the pit
---@param reach Reach of the start
---@return Brink?
local function brinkAt(seat, direction, reach)
    local level, room, pit = seat.level, seat:room(), seat:neighbor(direction)
    local stand = seat:offset(seat.x - pit.x, seat.y - pit.y)
    local steps = stand:room() == room and stand:isEmpty() and reach:steps(stand)
    if steps and pit:room() == room and dungeon.placement.canBlock(pit) then
        local cost = reach:steps(seat)
            + (room == level.rooms[1] and 0 or ELSEWHERE)
            + (steps < reach:steps(seat) and 0 or ELSEWHERE)
            + (tactics.lineOf(level.start, seat) == direction and 0 or ASKEW)
        return { seat = seat, pit = pit, cost = cost }
    end
end

---@param level Dungeon
---@param random Random
---@return Brink?
local function chooseBrink(level, random)
    local reach, best = level:reach(level.start), nil
    for _, seat in ipairs(random:shuffle(reach:tiles())) do
        local steps = reach:steps(seat)
        local mayBeBest = steps >= FEWEST_STEPS and not (best and steps >= best.cost)
        if mayBeBest and seat:isEmpty() and not seat:room().isVault then
            for _, direction in ipairs(DIRECTIONS) do
                local brink = brinkAt(seat, direction, reach)
                best = brink and not (best and best.cost <= brink.cost) and brink or best
            end
        end
    end
    return best
end

-- It keeps its seat until it is moved or hurt.
tactics.strategy("daydreaming", function(monster, state)
    state.seat = state.seat or monster:tile()
    if monster:tile() ~= state.seat or monster.sheet.health < monster.sheet.maxHealth then
        monster:setStrategy("calm")
    end
    return Moves.stay
end)

dungeon.register.furnisher("shove_lesson", {
    order = 68,
    furnish = function(level, random)
        local brink = level.depth == 1 and chooseBrink(level, random)
        if brink then
            level:spawn("pit", brink.pit)
            level.daydreamer = level:spawn("slime", brink.seat, { isStaged = true })
            level.daydreamer:setStrategy("daydreaming")
            brink.seat:room().isLesson = true
        end
    end,
})

dungeon.register.listener("hint_at_the_brink", {
    event = "turnEnded",
    handle = function(_, run)
        local slime = run.level.daydreamer
        if not slime then
            return
        elseif not (slime:exists() and slime.strategy == "daydreaming") then
            run.level.daydreamer = nil
        elseif slime:isLit() and slime:rangeTo(run.player) <= HINT_RANGE then
            run.level.daydreamer = nil
            run:hint(HINT, { name = "shoving" })
            run:interrupt()
        end
    end,
})
