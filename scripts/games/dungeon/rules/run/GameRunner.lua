local Choices = require("games.dungeon.rules.run.Choices")
local Messages = require("games.dungeon.rules.run.Messages")
local Player = require("games.dungeon.rules.Player")
local Quests = require("games.dungeon.rules.run.Quests")
local Score = require("games.dungeon.rules.run.Score")
local Timers = require("games.dungeon.rules.run.Timers")
local Words = require("engine.state.Words")
local World = require("engine.world")
local announce = require("games.dungeon.rules.run.announce")
local campaign = require("games.dungeon.rules.campaign")
local commands = require("games.dungeon.rules.run.commands")
local dice = require("engine.state.dice")
local elements = require("games.dungeon.rules.elements")
local expect = require("engine.base.expect")
local figures = require("games.dungeon.rules.figures")
local journey = require("games.dungeon.rules.run.journey")
local places = require("games.dungeon.rules.layout.places")
local plain = require("engine.state.plain")
local random = require("engine.random")
local registry = require("games.dungeon.rules.registry")
local runSettings = require("games.dungeon.rules.run.runSettings")
local turns = require("games.dungeon.rules.run.turns")

---@alias Mode "story"|"iron"

---What a run may start from, besides its seed and mode.
---@class RunChoices
---@field campaign? string
---@field hero? string
---@field challenge? integer
---@field settings? table<string, string> by setting, an option

---One run, and the root of all its state. Commands go in and events come out.
---@class GameRunner
---@field seed integer
---@field mode Mode
---@field campaignId string
---@field settings table<string, string> by setting, the option if it has been chosen
---@field hero string
---@field challenge integer
---@field world World
---@field entities table<Handle, Entity>
---@field player Player
---@field level Dungeon
---@field random Random for everything that happens in play
---@field turn integer
---@field timers Timers
---@field quests Quests
---@field choices Choices
---@field messages Messages
---@field score RunScore
---@field result? "won"|"lost"
---@field words Words the `cause` of that result
---@field modVersions Words by id, of each mod that has taken part
---@field events? Event[]|false only while a command is under way; false to tell nobody
---@field private nesting? integer of the event being announced
---@field heading? Destination where she goes as soon as the action under way is over
---@field kept table<string, KeptLevel> by key
---@field route { depth: integer, place: string, layout: string }[] each level, as she came to it
---@field levelCount integer
---@field elementIds string[] in the core's order
---@field usesLamp boolean whether the lamp burns oil and wakes sleepers
---@overload fun(seed: integer, mode: Mode, chosen?: RunChoices): GameRunner
local GameRunner = class()
plain.register("GameRunner", GameRunner)

GameRunner.usesLamp = true

local DEEPEST_EVENT = 50

---It has no level until `begin`.
function GameRunner:init(seed, mode, chosen)
    chosen = chosen or {}
    local played = registry:demand("campaign", chosen.campaign or campaign.usual()).value
    self.seed, self.mode, self.campaignId, self.settings = seed, mode, played.id, {}
    self.hero = chosen.hero and registry:demand("hero", chosen.hero).id or played.hero
    self.challenge = expect.whole(chosen.challenge or 0, "the challenge", 0)
    if not played.lamp then
        self.usesLamp = false
    end
    for name, option in pairs(chosen.settings or {}) do
        runSettings.set(self, name, option)
    end
    self.turn, self.random = 0, random.stream(seed, "play")
    self.world, self.entities = World.new(1, 1), {}
    self.timers, self.quests, self.choices = Timers(self), Quests(self), Choices(self)
    self.messages, self.score = Messages(self), Score(self)
    self.words, self.modVersions = Words(), Words()
    self.kept, self.route, self.levelCount, self.elementIds = {}, {}, 0, {}
    self:install()
    self.player = Player(self)
end

---Sets up what is derived from the content and the state, and so is not stored.
function GameRunner:install()
    campaign.cast(self.campaignId, self.hero)
    elements.install(self)
end

---@return CampaignDefinition
function GameRunner:campaign()
    return registry:get("campaign", self.campaignId)
end

GameRunner.setting = runSettings.optionOf

---@return string hash of the whole state
function GameRunner:hash()
    return (select(2, plain.encode(self.world, self)))
end

-- By run, the list that gets what happens between commands.
local idleEvents = setmetatable({}, { __mode = "k" })

---Usually nothing happens between commands. In a test it does, and content must hear of it.
---@param events Event[]
function GameRunner:tellBetweenCommands(events)
    idleEvents[self] = events
end

---@private
---@return Event[]|false?
function GameRunner:audience()
    return self.events == nil and idleEvents[self] or self.events
end

---Tells the view alone.
---@param event Event
function GameRunner:tell(event)
    table.insert(self:audience() or {}, event)
end

---Tells the view, and then content.
---@param event Event
function GameRunner:emit(event)
    local events, outer = self.events or self:audience(), self.nesting
    if not events then
        return
    elseif outer == DEEPEST_EVENT then
        error(("events are causing one another without end, '%s' among them"):format(event.type), 0)
    end
    events[#events + 1], self.nesting = event, (outer or 0) + 1
    announce(self, event)
    self.nesting = outer
end

---@return Destination[] destinations of the ways down from this level
function GameRunner:waysDown()
    local level = self.level
    return places.waysTo(self.seed, level.depth + 1, level:place(), level:definition().region)
end

---She goes there as soon as the action under way is over.
---@param destination any a place's name, or a Destination
function GameRunner:travel(destination)
    local heading = places.complete(self.level, destination)
    self.heading = heading.key ~= self.level.key and heading or nil
end

---Likewise, by the usual way down.
function GameRunner:descend()
    self.heading = self:waysDown()[1]
end

---Likewise, back from a side level.
function GameRunner:ascend()
    self.heading = { key = self.level.above or error("this level has no way back up", 0) }
end

---Stops whatever she is doing by herself.
function GameRunner:interrupt()
    self:emit({ type = "interrupted" })
end

---@return boolean whether nothing more is to happen on this level in this turn
function GameRunner:isTurnOver()
    return self.result ~= nil or self.heading ~= nil
end

---@param result "won"|"lost"
---@param cause? string
function GameRunner:finish(result, cause)
    assert(result == "won" or result == "lost", 'a run finishes as "won" or "lost"')
    self.result, self.words.cause = result, cause and tostring(cause)
    self:emit({ type = "finished", result = result })
end

---Makes a level and puts Dot in it. From within a turn, use `descend`.
---@param depth integer
---@param layout? string
function GameRunner:enterLevel(depth, layout)
    local way = places.waysTo(self.seed, depth)[1]
    way.layout, self.kept = layout or way.layout, {}
    journey.go(self, way)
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
    campaign.cast(self.campaignId, self.hero)
    dice.using(self.random, function()
        action()
        local heading = self.heading
        self.heading = nil
        if heading and not self.result then
            journey.go(self, heading)
            self.heading = nil
        end
        self.level:refreshAll()
        self:spotMonsters()
        self.choices:dropLapsed()
    end)
    self.events, self.nesting = nil, nil
    figures.checkAll(self.level)
    return events
end

---@param depth? integer
---@param layout? string
---@return Event[]
function GameRunner:begin(depth, layout)
    return self:happen(function()
        local events = self.events
        self.events = false -- there is no level yet for content to look at
        self.player:prepare()
        self.events = events
        self:enterLevel(depth or 1, layout)
    end)
end

---Lets as many turns pass as one action takes at her pace: none, if she is quick.
---@private
---@param command string
function GameRunner:passTime(command)
    local player, turn = self.player, Player.USUAL_PACE
    local time = (player.effort or 0) + turn * turn // player:pace()
    player.effort = time % turn > 0 and time % turn or nil
    self.level:relight()
    self:spotMonsters()
    for count = 1, time // turn do
        if count == 1 or not self:isTurnOver() then
            turns.complete(self, command)
        end
    end
end

---The one door for input.
---@param line string a command that has `perform`, such as "north" or "use tonic"
---@return Event[]
function GameRunner:perform(line)
    campaign.cast(self.campaignId, self.hero)
    local command, words = commands.parse(line)
    command = command or runSettings.commandIn(line)
    if not command and commands.isExcluded(line) then
        error(("this campaign has no command '%s'"):format(line), 0)
    elseif not (command and command.perform) then
        error(registry:unknown("command", line), 0)
    end
    return self:happen(function()
        if not self.result and command.perform(self, table.unpack(words)) then
            self:passTime(command.id)
        end
    end)
end

return GameRunner
