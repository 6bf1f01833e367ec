local Activity = require("dungeon.rules.Activity")
local Dungeon = require("dungeon.rules.Dungeon")
local GameRunner = require("dungeon.rules.GameRunner")
local Room = require("dungeon.layout.Room")
local ScriptedDice = require("lib.ScriptedDice")
local commands = require("dungeon.rules.commands")
local generator = require("dungeon.layout.generator")
local lists = require("lib.lists")
local random = require("engine.random")
local registry = require("dungeon.rules.registry")
local sandbox = require("lib.sandbox")
local texts = require("lib.texts")

---A situation for a test, drawn as text with north at the top. '#' is rock, '.' is room 1,
---digits are other rooms, '@' is Dot, and other symbols are what the legend says. Dot and the
---legend's things stand in the room of the floor to their left, or else in room 1.
---@class Scenario
---@field run GameRunner
---@field level Dungeon
---@field player Player
---@field events Event[] all since the scenario began
---@field private symbols table<string, string> by kind
---@field private placed table<string, Entity> by symbol
---@overload fun(picture: string, legend?: table<string, string>, seed?: integer): Scenario
local Scenario = class()

sandbox.seal(ScriptedDice)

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

---@param picture string
---@return string[] rows without indentation or blank lines
local function rowsOf(picture)
    return lists.filter(lists.map(texts.lines(picture), texts.trim), function(row)
        return row ~= ""
    end)
end

function Scenario:init(picture, legend, seed)
    local rows = rowsOf(picture)
    if #rows == 0 then
        error("the picture is empty", 3)
    end
    local run = GameRunner(seed or 1, "story")
    local level = Dungeon(run, 1, registry:all("layout")[1].id, random.stream(run.seed, "scenario"))
    generator.clear(run, level, #lists.least(rows, function(row)
        return -#row
    end), #rows)
    self.run, self.level, self.player = run, level, run.player
    self.events, self.placed = {}, { ["@"] = run.player }

    self.symbols = { player = "@" }
    for symbol, kind in pairs(legend or {}) do
        self.symbols[registry:demand("entity", kind).id] = symbol
    end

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

---Scripts the next rolls of the run's dice, which decide blows, doors and `math.random`.
---@param ... number|boolean|"low"|"high"
---@return ScriptedDice
function Scenario:roll(...)
    return self:rollFor(self.run, ...)
end

---@param owner Monster|Dungeon|GameRunner each has dice of its own
---@param ... number|boolean|"low"|"high"
---@return ScriptedDice
function Scenario:rollFor(owner, ...)
    local dice = ScriptedDice(owner.random, { ... })
    owner.random = dice --[[@as Random]]
    return dice
end

---@private
---@param command string
---@return Event[]
function Scenario:perform(command)
    local events = self.run:perform(command)
    lists.extend(self.events, events)
    self.level = self.run.level
    return events
end

---@private
---@param line string
function Scenario:pursue(line)
    local activity = Activity(line)
    local command, remark = activity:next(self.run)
    while command do
        activity:notice(self:perform(command), self.player)
        command, remark = activity:next(self.run)
    end
    self.events[#self.events + 1] = remark and { type = "message", text = remark }
end

---@param ... string commands; one such as "explore" goes on until it stops
function Scenario:play(...)
    for _, line in ipairs({ ... }) do
        local command = commands.parse(line)
        if command and not command.perform then
            self:pursue(line)
        else
            self:perform(line)
        end
    end
end

---@private
---@param tile Tile
---@return string
function Scenario:symbolAt(tile)
    local number = self.level.world:room(tile.x, tile.y)
    local symbol = number == 0 and "#" or number == 1 and "." or tostring(number % 10)
    for _, entity in ipairs(tile:contents()) do
        if entity.sheet then
            return self.symbols[entity.kind] or "?"
        end
        symbol = self.symbols[entity.kind] or "?"
    end
    return symbol
end

---The level as it is now. A creature hides a thing, and a kind that is not in the legend is '?'.
---@return string
function Scenario:picture()
    local width, height = self.level.world:size()
    local rows = {}
    for y = height - 1, 0, -1 do
        local symbols = {}
        for x = 0, width - 1 do
            symbols[x + 1] = self:symbolAt(self.level:tile(x, y))
        end
        table.insert(rows, table.concat(symbols))
    end
    return table.concat(rows, "\n")
end

---@param picture string
function Scenario:assertPicture(picture)
    local expected, actual = table.concat(rowsOf(picture), "\n"), self:picture()
    if actual ~= expected then
        error(("expected the level to be\n%s\nbut it is\n%s"):format(expected, actual), 2)
    end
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
