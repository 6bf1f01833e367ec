local Direction = require("games.dungeon.rules.Direction")
local frozen = require("engine.base.frozen")
local lists = require("engine.base.lists")

---Something that is drawn on a cell.
---@class PlanMark: Meaning
---@field labels string[] under which `placed` has it

---@class PlanCell
---@field x integer
---@field y integer
---@field marks PlanMark[]
---@field door? PlanMark
---@field entry? PlanCell the neighbor from which it is first reached; the start's is itself

---A whole level that was drawn by hand. Its floor is split into rooms at its doors.
---@class Floorplan
---@field width integer
---@field height integer
---@field legend Legend
---@field complaints { message: string, word: any }[]
---@field checksum? string of what it was read from
---@field whereIs fun(x: integer, y: integer): string as its author would count
---@field private cells table<integer, PlanCell> the floor
---@field private start? PlanCell
---@field private reached PlanCell[] the nearest to the start first
---@overload fun(legend: Legend): Floorplan
local Floorplan = class()

local MOST_COMPLAINTS, STRIDE = 5, 1 << 16

function Floorplan:init(legend)
    self.legend, self.complaints, self.cells, self.reached = legend, {}, {}, {}
    self.width, self.height = 0, 0
end

---@param message string
---@param word? any of the definition, for the line to blame
function Floorplan:complain(message, word)
    if #self.complaints < MOST_COMPLAINTS then
        table.insert(self.complaints, { message = message, word = word })
    end
end

---@private
---@param x integer
---@param y integer
---@return PlanCell?
function Floorplan:at(x, y)
    return self.cells[y * STRIDE + x]
end

---@param x integer
---@param y integer
---@return boolean
function Floorplan:isFloor(x, y)
    return self:at(x, y) ~= nil
end

---@param x integer
---@param y integer
---@param isFloor boolean rock takes the place of whatever was there
function Floorplan:setGround(x, y, isFloor)
    local cell = isFloor and (self:at(x, y) or { x = x, y = y, marks = {} }) or nil
    self.cells[y * STRIDE + x] = cell
end

---@param x integer
---@param y integer a cell of floor
function Floorplan:setStart(x, y)
    if self.start and self.start ~= self:at(x, y) then
        self:complain("there is a second start at " .. self.whereIs(x, y))
    end
    self.start = self:at(x, y)
end

---@param x integer
---@param y integer a cell of floor
---@param mark PlanMark an entity, an element, or failing those a connection
---@return boolean known whether there is any such content
function Floorplan:addMark(x, y, mark)
    local cell = assert(self:at(x, y))
    if self.legend:entryOf(mark) then
        table.insert(cell.marks, mark)
    elseif self.legend:entryOf(mark, "connection") then
        cell.door = mark
    else
        return false
    end
    return true
end

---@private
---@param cell PlanCell
---@return PlanCell[]
function Floorplan:neighborsOf(cell)
    local neighbors = {}
    for _, step in ipairs(Direction) do
        neighbors[#neighbors + 1] = self:at(cell.x + step.dx, cell.y + step.dy)
    end
    return neighbors
end

---@private
---@param cell PlanCell one with a door
---@return boolean whether it is a gap in a wall, perhaps with other doors beside it
function Floorplan:isDoorway(cell)
    local sides = lists.filter(self:neighborsOf(cell), function(near)
        return not near.door
    end)
    return #sides == 2 and (sides[1].x == sides[2].x or sides[1].y == sides[2].y)
end

---A door is entered only from plain floor, so that it hangs across its gap.
---@private
function Floorplan:walk()
    local reached = { self.start }
    self.start.entry, self.reached = self.start, reached
    for _, cell in ipairs(reached) do
        for _, near in ipairs(self:neighborsOf(cell)) do
            if not near.entry and not (near.door and cell.door) then
                near.entry, reached[#reached + 1] = cell, near
            end
        end
    end
end

---Call this once all has been drawn.
function Floorplan:check()
    if not (self.start and self:isFloor(self.start.x, self.start.y)) or self.start.door then
        return self:complain("it has no start; draw an @, or in Tiled an object of the class start")
    end
    self:walk()
    local cutOff
    for _, cell in pairs(self.cells) do
        if cell.door and not self:isDoorway(cell) then
            local words = "the door at %s needs floor on two opposite sides, and rock on the others"
            self:complain(words:format(self.whereIs(cell.x, cell.y)))
        end
        cutOff = not cell.entry and not cell.door and cell or cutOff
    end
    if cutOff then
        self:complain(
            ("the floor at %s cannot be reached"):format(self.whereIs(cutOff.x, cutOff.y))
        )
    end
end

---A doorway belongs to the room beyond it.
---@private
---@param maker RoomMaker
function Floorplan:carve(maker)
    local isTaken = {}
    for _, first in ipairs(self.reached) do
        local room = not (isTaken[first] or first.door) and { first } or {}
        for _, cell in ipairs(room) do
            isTaken[cell] = true
            for _, near in ipairs(cell.door and {} or self:neighborsOf(cell)) do
                if not isTaken[near] and not (near.door and near.entry == cell) then
                    isTaken[near], room[#room + 1] = true, near
                end
            end
        end
        maker:cells(lists.map(room, function(cell)
            return { cell.x, cell.y }
        end))
    end
end

---It must have no complaints.
---@param maker RoomMaker of a level of its size
---@return table<string, table> placed by label, the face of the last entity or door
function Floorplan:lay(maker)
    local level, placed = maker.level, {}
    local function note(mark, face)
        for _, label in ipairs(face and mark.labels or {}) do
            placed[label] = face
        end
    end
    self:carve(maker)
    level.start = level:tile(self.start.x, self.start.y)
    for _, cell in pairs(self.cells) do
        local tile = level:tile(cell.x, cell.y)
        if cell.door then
            local from = level:tile(cell.entry.x, cell.entry.y)
            local door = frozen.thaw(cell.door) --[[@as PlanMark]]
            note(cell.door, self.legend:connect(from, tile, door))
        end
        for _, mark in ipairs(cell.marks) do
            note(mark, self.legend:lay(tile, frozen.thaw(mark)))
        end
    end
    return placed
end

return Floorplan
