local Activity = require("games.dungeon.rules.run.Activity")
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local ScriptedDice = require("engine.state.ScriptedDice")
local commands = require("games.dungeon.rules.run.commands")
local dice = require("engine.state.dice")
local lists = require("engine.base.lists")
local scenes = require("games.dungeon.rules.run.scenes")

---@class ScenarioOptions: RunChoices
---@field seed? integer
---@field depth? integer
---@field mode? Mode
---@field unaware? boolean whether its monsters start out wandering
---@field lamp? boolean whether the lamp burns oil and wakes sleepers
---@field place? string
---@field layout? string only without a picture
---@field vault? string likewise
---@field recording? string likewise; the public constructor reads it

---A situation for a test: a picture, a vault by itself, or a whole level.
---@class Scenario
---@field run GameRunner
---@field level Dungeon
---@field player Player
---@field events Event[] all since the scenario began
---@field private symbols table<string, string> by kind
---@field private placed table<string, Entity> by symbol
---@overload fun(picture: string|ScenarioOptions, legend?: table, options?: any): Scenario
local Scenario = class()

---@param options ScenarioOptions
---@return GameRunner run with no level yet
local function newRun(options)
    local mode = options.mode or "story"
    assert(mode == "story" or mode == "iron", "the mode must be story or iron")
    local run = GameRunner(options.seed or 1, mode, options)
    dice.using(run.random, function()
        run.player:prepare()
    end)
    return run
end

---@private
---@param run GameRunner
---@param cast Cast
function Scenario:adopt(run, cast)
    self.run, self.level, self.player, self.events = run, run.level, run.player, {}
    self.symbols, self.placed = cast.symbols, cast.placed
    self.symbols.player, self.placed["@"] = "@", run.player
    run:tellBetweenCommands(self.events)
end

function Scenario:init(picture, legend, options)
    local isDrawn = type(picture) ~= "table"
    options = isDrawn and options or not isDrawn and picture or nil
    options = type(options) == "table" and options or { seed = options }
    local run, cast = newRun(options), scenes.castOf(legend)
    if isDrawn then
        scenes.draw(run, options, cast, picture --[[@as string]])
    elseif options.vault then
        scenes.placeVault(run, options, cast)
    else
        scenes.generate(run, options)
    end
    self:adopt(run, cast)
end

---@param run GameRunner one that is under way
---@param legend? table for `picture`
---@return Scenario
function Scenario.around(run, legend)
    local scenario = setmetatable({}, Scenario --[[@as table]])
    scenario:adopt(run, scenes.castOf(legend))
    return scenario
end

---For what a picture cannot show, such as a second thing on a cell.
---@param x integer
---@param y integer
---@param meaning string|table as in a legend
---@return Entity? entity nil for an element
function Scenario:put(x, y, meaning)
    return scenes.lay(self.run.level:tile(x, y), meaning)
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
    local scripted = ScriptedDice(owner.random, { ... })
    owner.random = scripted --[[@as Random]]
    return scripted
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
            self:perform(commands.withFullNames(self.run, line))
        end
    end
end

---@private
---@param tile Tile
---@return string
function Scenario:symbolAt(tile)
    local number = self.level.world:room(tile.x, tile.y)
    local symbol = number == 0 and "#" or number == 1 and "." or tostring(number % 10)
    for _, element in ipairs(tile:elements()) do
        symbol = self.symbols[element.id] or symbol
    end
    for _, entity in ipairs(tile:contents()) do
        if entity.sheet then
            return self.symbols[entity.kind] or "?"
        end
        symbol = self.symbols[entity.kind] or "?"
    end
    return symbol
end

---The level as it is now. A creature hides a thing, and a kind that is not in the legend is '?'.
---An element shows only if it is in the legend.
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
    local expected, actual = table.concat(scenes.rowsOf(picture), "\n"), self:picture()
    if actual ~= expected then
        error(("expected the level to be\n%s\nbut it is\n%s"):format(expected, actual), 2)
    end
end

---@param type string
---@return Event[]
function Scenario:eventsOf(type)
    return lists.filter(self.events, function(event)
        return event.type == type and not event.isAside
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
