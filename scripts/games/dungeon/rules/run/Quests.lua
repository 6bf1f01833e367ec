local campaign = require("games.dungeon.rules.campaign")
local plain = require("engine.state.plain")
local records = require("games.dungeon.rules.records")
local registry = require("games.dungeon.rules.registry")

---The quests that a run has begun.
---@class Quests
---@field states table<string, QuestState> by full name
---@field private run GameRunner
---@overload fun(run: GameRunner): Quests
local Quests = class()
plain.register("Quests", Quests)

function Quests:init(run)
    self.run, self.states = run, {}
end

---@param name string
---@return QuestState? state nil until it is started
function Quests:stateOf(name)
    return self.states[registry:demand("quest", name).id]
end

---Does nothing if it has been started before.
---@param name string
function Quests:start(name)
    local run, quest = self.run, registry:demand("quest", name).value
    if not self.states[quest.id] then
        self.states[quest.id] = records.QuestState()
        local values = { name = quest.name, description = campaign.words(quest.description) }
        run.messages:say("New quest: {name}. {description}", "loud", values)
        if quest.start then
            quest.start(run, self.states[quest.id])
        end
        run:emit({ type = "questStarted", quest = quest.id })
    end
end

---Does nothing unless it is under way.
---@param name string
function Quests:complete(name)
    local run, quest = self.run, registry:demand("quest", name).value
    local state = self.states[quest.id]
    if state and not state.isDone then
        state.isDone = true
        run.messages:say("Quest completed: {name}.", "loud", { name = quest.name })
        if quest.complete then
            quest.complete(run, state)
        end
        run:emit({ type = "questCompleted", quest = quest.id })
    end
end

---@return boolean
function Quests:isAnyUnderWay()
    for _, state in next, self.states do
        if not state.isDone then
            return true
        end
    end
    return false
end

---@param event table as content sees it
function Quests:notice(event)
    for _, entry in ipairs(registry:entriesOf("quest")) do
        local state = self.states[entry.id]
        if state and not state.isDone and entry.members.notice then
            entry.members.notice(self.run, state, event)
        end
    end
end

return Quests
