-- Changes to the map of a case that is drawn.
local Direction = require("games.dungeon.rules.Direction")
local cases = require("engine.hunting.cases")
local lists = require("engine.base.lists")

local pictures = {}

---@alias CellMove fun(x: integer, y: integer): integer?, integer? nil if the cell is to go

---@param placed CaseCell|CasePart
---@param move CellMove
---@return any moved nil if it is to go
local function movedOne(placed, move)
    if not placed.x then
        return placed
    end
    local x, y = move(placed.x, placed.y)
    return x and cases.with(placed, { x = x, y = y })
end

---@param part CasePart a passage
---@param isFloor table<string, true>
---@return boolean
local function joinsFloor(part, isFloor)
    local step = Direction[part.direction]
    return isFloor[(part.x + step.dx) .. " " .. (part.y + step.dy)] == true
end

---Whatever is on a cell goes with it, and a command that names it names its new place.
---@param case DungeonCase
---@param move CellMove
---@return DungeonCase? moved nil if the hero's cell would go
function pictures.moved(case, move)
    local hero, cells, parts, isFloor = movedOne(case.hero, move), {}, {}, {}
    for _, cell in ipairs(case.cells) do
        local moved = movedOne(cell, move)
        if moved then
            cells[#cells + 1], isFloor[moved.x .. " " .. moved.y] = moved, true
        end
    end
    for _, part in ipairs(case.parts) do
        local moved = movedOne(part, move)
        parts[#parts + 1] = moved and (not moved.direction or joinsFloor(moved, isFloor)) and moved
            or nil
    end
    local steps = lists.map(case.steps, function(step)
        local words, across, up = step:match("^(.*) (%d%d?%d?%d?) (%d%d?%d?%d?)$")
        local x, y =
            move(tonumber(across or 0) --[[@as integer]], tonumber(up or 0) --[[@as integer]])
        return words and x and ("%s %d %d"):format(words, x, y) or step
    end)
    return hero and cases.with(case, { hero = hero, cells = cells, parts = parts, steps = steps })
end

---@param case DungeonCase
---@return DungeonCase case with floor in its first row and its first column
function pictures.trimmed(case)
    local left, bottom = math.maxinteger, math.maxinteger
    for _, cell in ipairs(case.cells) do
        left, bottom = math.min(left, cell.x), math.min(bottom, cell.y)
    end
    return assert(pictures.moved(case, function(x, y)
        return x - left, y - bottom
    end))
end

---@param case DungeonCase
---@param axis "x"|"y"
---@param first integer
---@param last integer
---@return DungeonCase? narrower without those columns or rows
function pictures.without(case, axis, first, last)
    local narrower = pictures.moved(case, function(x, y)
        local along = axis == "x" and x or y
        if along >= first and along <= last then
            return nil
        end
        local shift = along > last and last - first + 1 or 0
        return axis == "x" and x - shift or x, axis == "y" and y - shift or y
    end)
    return narrower and pictures.trimmed(narrower)
end

---@param case DungeonCase
---@return DungeonCase turned a quarter to the left
function pictures.turned(case)
    local function turn(word)
        return Direction[word] and Direction[(Direction[word].index - 2) % #Direction + 1].name
    end
    local steps = lists.map(case.steps, function(step)
        return (step:gsub("%S+", turn))
    end)
    local parts = lists.map(case.parts, function(part)
        return part.direction and cases.with(part, { direction = turn(part.direction) }) or part
    end)
    local top = 0
    for _, cell in ipairs(case.cells) do
        top = math.max(top, cell.y)
    end
    return assert(pictures.moved(cases.with(case, { steps = steps, parts = parts }), function(x, y)
        return top - y, x
    end))
end

return pictures
