local Player = require("dungeon.rules.Player")
local World = require("engine.world")
local commands = require("dungeon.rules.commands")
local dice = require("lib.dice")
local expect = require("lib.expect")
local generator = require("dungeon.layout.generator")
local lists = require("lib.lists")
local numbers = require("dungeon.rules.numbers")
local plain = require("lib.plain")
local random = require("engine.random")
local registry = require("dungeon.rules.registry")
local spelling = require("lib.spelling")
local texts = require("lib.texts")

---@alias Mode "story"|"iron"
---@alias Tone "good"|"bad"|"quiet"|"loud"|"speech"|"hint"

---@class Event
---@field type string
---@field [string] any

---One run, and the root of all its state. Commands go in and events come out.
---@class GameRunner
---@field seed integer
---@field mode Mode
---@field world World
---@field entities table<Handle, Entity>
---@field player Player
---@field level Dungeon
---@field random Random for everything that happens in play
---@field turn integer
---@field defeats integer
---@field kills integer
---@field quests table<string, table> each one's state, by full name
---@field private timers { due: integer, event: Event }[]
---@field result? "won"|"lost"
---@field cause? string
---@field private events? Event[] only while a command is under way
---@field private nesting? integer of the event being announced
---@field private descending? boolean
---@field [string] any
---@overload fun(seed: integer, mode: Mode): GameRunner
local GameRunner = class()
plain.register("GameRunner", GameRunner)

local DEEPEST_EVENT = 50
local TONES = { "good", "bad", "quiet", "loud", "speech", "hint" }

-- The fields of an event that name who took part.
local ROLES = { "entity", "attacker", "defender", "resident" }

local NONE = {}

-- By type of event.
local listeners, listenerCount = {}, 0

---@param type string
---@return Entry[]
local function listenersFor(type)
    local entries = registry:entriesOf("listener")
    for index = listenerCount + 1, #entries do
        local event = entries[index].value.event
        listeners[event] = lists.extend(listeners[event] or {}, { entries[index] })
    end
    listenerCount = #entries
    return listeners[type] or NONE
end

---It has no level until `begin`.
function GameRunner:init(seed, mode)
    self.seed, self.mode = seed, mode
    self.turn, self.defeats, self.kills = 0, 0, 0
    self.random = random.stream(seed, "play")
    self.world = World.new(1, 1)
    self.entities, self.quests, self.timers = {}, {}, {}
    self.player = Player(self)
end

---@return string hash of the whole state
function GameRunner:hash()
    return plain.hash(self.world, self)
end

---Tells the view, the listeners, the AIs of those who took part, and the quests under way.
---Between commands nobody is told.
---@param event Event
function GameRunner:emit(event)
    assert(type(event) == "table" and event.type, "an event must be a table with a type")
    if not self.events then
        return
    elseif self.nesting == DEEPEST_EVENT then
        error(("events are causing one another without end, '%s' among them"):format(event.type), 0)
    end
    table.insert(self.events, event)
    local outer = self.nesting
    self.nesting = (outer or 0) + 1
    self:announce(event)
    self.nesting = outer
end

---@private
---@param event Event
function GameRunner:announce(event)
    for _, listener in ipairs(listenersFor(event.type)) do
        listener.value.handle(event, self)
    end
    for _, role in ipairs(ROLES) do
        if event[role] and event[role].category == "monster" then
            event[role]:consultAi("notice", event)
        end
    end
    for _, entry in ipairs(next(self.quests) and registry:entriesOf("quest") or NONE) do
        local state = self.quests[entry.id]
        if state and not state.isDone and entry.value.notice then
            entry.value.notice(self, state, event)
        end
    end
end

---Emits an event at the end of a later turn.
---@param turns integer
---@param event Event plain data
function GameRunner:after(turns, event)
    table.insert(
        self.timers,
        { due = self.turn + expect.whole(turns, "a delay", 0), event = event }
    )
end

---@private
function GameRunner:fireTimers()
    local due = lists.filter(self.timers, function(timer)
        return timer.due <= self.turn
    end)
    self.timers = lists.filter(self.timers, function(timer)
        return timer.due > self.turn
    end)
    for _, timer in ipairs(due) do
        self:emit(timer.event)
    end
end

---@param name string
---@return table? state nil until it is started; `isDone` is true once it is completed
function GameRunner:quest(name)
    return self.quests[registry:demand("quest", name).id]
end

---Does nothing if it has been started before.
---@param name string
function GameRunner:startQuest(name)
    local quest = registry:demand("quest", name).value
    if not self.quests[quest.id] then
        self.quests[quest.id] = {}
        self:say(("New quest: %s. %s"):format(quest.name, quest.description), "loud")
        if quest.start then
            quest.start(self, self.quests[quest.id])
        end
        self:emit({ type = "questStarted", quest = quest.id })
    end
end

---Does nothing unless it is under way.
---@param name string
function GameRunner:completeQuest(name)
    local quest = registry:demand("quest", name).value
    local state = self.quests[quest.id]
    if state and not state.isDone then
        state.isDone = true
        self:say(("Quest completed: %s."):format(quest.name), "loud")
        if quest.complete then
            quest.complete(self, state)
        end
        self:emit({ type = "questCompleted", quest = quest.id })
    end
end

---@param text string
---@param tone? Tone
function GameRunner:say(text, tone)
    assert(text ~= nil, "there is nothing to say")
    if tone and not lists.indexOf(TONES, tone) then
        error(spelling.unknown("tone", tone, TONES), 0)
    end
    self:emit({ type = "message", text = texts.capitalised(tostring(text)), tone = tone })
end

---@param name string
---@param tile? Tile where it comes from; it is heard only if that is lit
function GameRunner:sound(name, tile)
    local id = registry:demand("sound", name).id
    if not tile or tile:isLit() then
        self:emit({ type = "sound", sound = id, tile = tile })
    end
end

---Says it once in a run. The view puts a command's key in place of "{explore}" and so on.
---@param text string
function GameRunner:hint(text)
    self.hinted = self.hinted or {}
    if not self.hinted[text] then
        self.hinted[text] = true
        self:say(text, "hint")
    end
end

---Shows something flying. It has no other effect.
---@param sprite string
---@param from Tile
---@param to Tile
function GameRunner:showShot(sprite, from, to)
    local id = registry:demand("sprite", sprite).id
    self:emit({ type = "shot", sprite = id, from = from, to = to })
end

---Shows a sprite for a moment on each tile. It has no other effect.
---@param sprite string
---@param tiles Tile[]
function GameRunner:showBurst(sprite, tiles)
    self:emit({ type = "burst", sprite = registry:demand("sprite", sprite).id, tiles = tiles })
end

---Reports a slip in content that play can go on from.
---@param fault Fault
function GameRunner:report(fault)
    self:emit({ type = "fault", fault = fault })
end

---Dot goes down as soon as the action under way is over.
function GameRunner:descend()
    self.descending = true
end

---@param result "won"|"lost"
---@param cause? string
function GameRunner:finish(result, cause)
    assert(result == "won" or result == "lost", 'a run finishes as "won" or "lost"')
    self.result, self.cause = result, cause and tostring(cause)
    self:emit({ type = "finished", result = result })
end

---@return integer
function GameRunner:score()
    local earned = self.player.gold
        + (self.level.depth - 1) * numbers.scorePerDepth
        + self.kills * numbers.scorePerKill
        + (self.result == "won" and numbers.scoreForWinning or 0)
    local penalty = self.mode == "story" and self.defeats * numbers.scorePerDefeat or 0
    return math.max(0, earned - penalty)
end

---Makes a level and puts Dot in it. From within a turn, use `descend`.
---@param depth integer
---@param layout? string
function GameRunner:enterLevel(depth, layout)
    local events = self.events
    self.events = nil -- furnishing a level is not news
    generator.generate(self, depth, layout)
    self.events = events
    self.level:freeTileNear(self.level.start):moveEntity(self.player)
    self:emit({ type = "arrived", depth = depth })
end

---@private
function GameRunner:spotMonsters()
    for _, monster in ipairs(self.player:monstersInSight()) do
        if not monster.spotted and monster:exists() then
            monster.spotted = true
            self:emit({ type = "spotted", entity = monster })
        end
    end
end

---Runs an action as one step of the game, and returns what happened.
---@param action fun()
---@return Event[]
function GameRunner:happen(action)
    local events = {}
    self.events = events
    dice.using(self.random, function()
        action()
        if self.descending and not self.result then
            self:enterLevel(self.level.depth + 1)
        end
        self.descending = nil
        self.level:refreshAll()
        self:spotMonsters()
    end)
    self.events, self.nesting = nil, nil
    self.player.sheet:check("Dot")
    self.player.gold = expect.whole(self.player.gold, "Dot's gold", 0)
    return events
end

---@param depth? integer
---@param layout? string
---@return Event[]
function GameRunner:begin(depth, layout)
    return self:happen(function()
        self:enterLevel(depth or 1, layout)
    end)
end

---The rest of a turn, once Dot has acted: her tile, then each monster, oldest first.
---@private
---@param command string
function GameRunner:completeTurn(command)
    self.turn = self.turn + 1
    self.level:relight()
    self:spotMonsters()
    if not self.result then
        self.player:endTurn()
    end
    local isHidden = self.player:stat("stealth") > 0
    for _, entity in ipairs(self.level:entities()) do
        if self.result or self.descending then
            return
        end
        if entity.category == "monster" and entity:exists() then
            entity:takeTurn(isHidden)
            entity:endTurn()
        end
    end
    if not self.result then
        self:fireTimers()
        self:emit({ type = "turnEnded", command = command })
    end
end

---The one door for input.
---@param line string a command that has `perform`, such as "north" or "use tonic"
---@return Event[]
function GameRunner:perform(line)
    local command, words = commands.parse(line)
    if not (command and command.perform) then
        error(registry:unknown("command", line), 0)
    end
    return self:happen(function()
        if not self.result and command.perform(self, table.unpack(words)) then
            self:completeTurn(command.id)
        end
    end)
end

return GameRunner
