local dungeon = require("dungeon")
local staging = require("dungeon.staging")

-- What the shipped quests share: the pool that they are drawn from, and the shape of their talk.
local lists = dungeon.lists

local errands = {}

---@class Errand
---@field name string
---@field description string
---@field depth integer
---@field near string who gives it, near the entrance
---@field far string[] what it puts in the far half of the level
---@field dress? fun(far: Entity[], random: Random) whatever else the level needs
---@field wants? string an item that is of no use once the quest is over
---@field progress fun(run: GameRunner, state: table): string

---@class Script
---@field asking? string it starts the quest
---@field stranger? string for someone who does not give it, before it has begun
---@field waiting? string
---@field advice? string for the asking, while it is under way
---@field ready? string
---@field isReady? fun(player: Player): any
---@field endings? Answer[]
---@field after string

-- By depth, the chance that one of its quests is there: three in every run, and often a fourth.
local CHANCES = { [2] = 1, [5] = 1, [7] = 0.5, [8] = 1 }

---@type table<integer, string[]> by depth
local pool = {}

---@param errand Errand
---@param player Player
local function clearAway(errand, player)
    for _ = 1, errand.wants and player.inventory:count(errand.wants) or 0 do
        player.inventory:spend(errand.wants)
    end
end

---All of its cast is placed, or none.
---@param errand Errand
---@param level Dungeon
---@param random Random
local function stage(errand, level, random)
    local cast = {}
    for index, kind in ipairs(lists.extend({ errand.near }, errand.far)) do
        local tile = staging.place(level, random, index > 1)
            or staging.place(level, random, index == 1)
        if not tile then
            for _, entity in ipairs(cast) do
                entity:remove()
            end
            return
        end
        cast[index] = level:spawn(kind, tile)
    end
    if errand.dress then
        table.remove(cast, 1)
        errand.dress(cast, random)
    end
end

---@param id string
---@param errand Errand
function errands.register(id, errand)
    pool[errand.depth] = lists.extend(pool[errand.depth] or {}, { id })
    dungeon.register.furnisher(errand.near, {
        order = 35,
        furnish = function(level, random)
            if level.questId == id then
                stage(errand, level, random)
            end
        end,
    })
    dungeon.register.quest(id, {
        name = errand.name,
        description = errand.description,
        progress = errand.progress,
        notice = function(run, state, event)
            staging.abandonOnLeaving(run, state, event)
            if state.isFailed then
                clearAway(errand, run.player)
            end
        end,
        complete = function(run)
            clearAway(errand, run.player)
        end,
    })
end

---@param id string
---@param player Player
---@return boolean
function errands.isUnderWay(id, player)
    local state = player.run:quest(id)
    return state ~= nil and not state.isDone
end

---@param run GameRunner
---@return boolean whether going down would abandon one
function errands.isUnfinished(run)
    return run.level.questId ~= nil and errands.isUnderWay(run.level.questId, run.player)
end

---@param id string
---@param endings Answer[]
---@return Answer[] answers the same, each of which completes the quest first
local function closing(id, endings)
    return lists.map(endings, function(ending)
        local answer = lists.copy(ending)
        function answer.act(speaker, player)
            player.run:completeQuest(id)
            ending.act(speaker, player)
        end
        return answer
    end)
end

---Registers someone with a part in a quest.
---@param id string
---@param kind string
---@param looks { name: string, description: string }
---@param script Script
function errands.character(id, kind, looks, script)
    local scenes = {
        {
            when = function(_, player)
                return not player.run:quest(id)
            end,
            beckons = script.asking ~= nil,
            says = script.asking or script.stranger,
            act = script.asking and function(_, player)
                player.run:startQuest(id)
            end or nil,
        },
        {
            when = function(_, player)
                local isReady = script.endings and (not script.isReady or script.isReady(player))
                return isReady and errands.isUnderWay(id, player)
            end,
            beckons = true,
            says = script.ready,
            answers = closing(id, script.endings or {}),
        },
        {
            when = function(_, player)
                return errands.isUnderWay(id, player)
            end,
            says = script.waiting,
            answers = script.advice and { { label = "Any advice?", leadsTo = "advice" } },
        },
        { says = script.after },
        { id = "advice", says = script.advice },
    }
    dungeon.register.thing(kind, {
        name = looks.name,
        description = looks.description,
        glyph = "L",
        tags = { "character" },
        obstacle = "solid",
        attracts = staging.conversation(kind, scenes),
    })
end

---Teaches her a lesson that suits her, or makes up for having none left.
---@param player Player
function errands.teach(player)
    local run = player.run
    local lesson = dungeon.choose("lesson", run.level.depth, run.random, function(lesson)
        return not player:knows(lesson.id) and (not lesson.suits or lesson.suits(player))
    end)
    if lesson then
        player:learn(lesson.id)
    else
        player:receive("scroll_enchant")
    end
end

dungeon.register.furnisher("quest_draw", {
    order = 34,
    furnish = function(level, random)
        local offered = pool[level.depth]
        local isDrawn = offered and random:chance(CHANCES[level.depth])
        level.questId = isDrawn and random:pick(offered) or nil
    end,
})

return errands
