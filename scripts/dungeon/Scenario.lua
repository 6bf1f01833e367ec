local Dungeon = require("dungeon.rules.Dungeon")
local GameRunner = require("dungeon.rules.GameRunner")
local Room = require("dungeon.layout.Room")
local generator = require("dungeon.layout.generator")
local lists = require("lib.lists")
local random = require("engine.random")
local registry = require("dungeon.rules.registry")
local texts = require("lib.texts")

---A situation for a test, drawn as text with north at the top. '#' is rock, '.' is room 1,
---digits are other rooms, '@' is Dot, and other symbols are what the legend says. Dot and the
---legend's things stand in the room of the floor to their left, or else in room 1.
---@class Scenario
---@field run GameRunner
---@field level Dungeon
---@field player Player
---@field events Event[] all since the scenario began
---@field private placed table<string, Entity> by symbol
---@overload fun(picture: string, legend?: table<string, string>, seed?: integer): Scenario
local Scenario = class()

---@param level Dungeon
---@param rows string[]
---@return { symbol: string, tile: Tile }[] markers in reading order
local function carve(level, rows)
    local markers, number = {}, 1
    for _, cell in ipairs(texts.cells(rows)) do
        local symbol, x, y = cell.symbol, cell.x, cell.y
        local drawnRoom = symbol == "." and 1 or tonumber(symbol:match("[1-9]") or "")
        number = drawnRoom or (x == 0 and 1 or number)
        while #level.rooms < number do
            Room(level, "room")
        end
        if symbol ~= "#" then
            level.rooms[number]:claim(x, y)
        end
        if symbol:find("[^#.1-9]") then
            markers[#markers + 1] = { symbol = symbol, tile = level:tile(x, y) }
        end
    end
    return markers
end

function Scenario:init(picture, legend, seed)
    local rows = lists.filter(lists.map(texts.lines(picture), texts.trim), function(row)
        return row ~= ""
    end)
    local run = GameRunner(seed or 1, "story")
    local level = Dungeon(run, 1, registry:all("layout")[1].id, random.stream(run.seed, "scenario"))
    generator.clear(run, level, #lists.least(rows, function(row)
        return -#row
    end), #rows)
    self.run, self.level, self.player = run, level, run.player
    self.events, self.placed = {}, { ["@"] = run.player }

    for _, marker in ipairs(carve(level, rows)) do
        if marker.symbol == "@" then
            marker.tile:moveEntity(run.player)
        else
            local kind = (legend or {})[marker.symbol]
                or error(("'%s' is not in the legend"):format(marker.symbol), 3)
            self.placed[marker.symbol] = level:spawn(kind, marker.tile)
        end
    end
    level.start = level.rooms[1]:center()
    level.exit = level.start
end

---@param symbol string
---@return Entity entity the last one drawn with it
function Scenario:get(symbol)
    return self.placed[symbol] or error(("there is no '%s' in the picture"):format(symbol), 2)
end

---@param x integer
---@param y integer
---@param direction DirectionName
---@param kind string
---@return Connection
function Scenario:connect(x, y, direction, kind)
    local from = self.level:tile(x, y)
    local connection = self.level:connect(from, from:neighbor(direction), kind)
    self.level:relight()
    return connection
end

---@param ... string commands
function Scenario:play(...)
    for _, command in ipairs({ ... }) do
        lists.extend(self.events, self.run:perform(command))
    end
    self.level = self.run.level
end

---@param type string
---@return Event[]
function Scenario:eventsOf(type)
    return lists.filter(self.events, function(event)
        return event.type == type
    end)
end

---@return string messages all so far, one a line
function Scenario:said()
    return table.concat(
        lists.map(self:eventsOf("message"), function(event)
            return event.text
        end),
        "\n"
    )
end

return Scenario
