local dungeon = require("dungeon")

-- Conversations with choices. Mods have them as `staging.conversation`.

local conversation = {}

---@alias Cue fun(speaker: Entity, player: Player): any
---@alias Wording string|fun(speaker: Entity, player: Player): string

---@class Scene
---@field id? string it opens no conversation, and is reached only by an answer
---@field when? Cue
---@field says? Wording
---@field tells? Wording narration, for what cannot speak
---@field beckons? boolean
---@field act? Cue
---@field answers? Answer[]

---@class Answer
---@field label Wording
---@field description? Wording
---@field sprite? string
---@field when? Cue
---@field reply? Wording
---@field act? Cue
---@field leadsTo? string

---@param speaker Entity
---@param words string a template
function conversation.speak(speaker, words)
    speaker.run:say('{name}: "' .. words .. '"', "speech", { name = speaker:definition().name })
    speaker.run:sound("chatter")
end

---@param wording? Wording
---@param speaker Entity
---@return string?
local function wordsOf(wording, speaker)
    if type(wording) == "function" then
        return wording(speaker, speaker.run.player)
    end
    return wording
end

---@param part Scene|Answer
---@param speaker Entity
---@return boolean
local function applies(part, speaker)
    return not part.when or not not part.when(speaker, speaker.run.player)
end

---@param scenes Scene[]
---@param speaker Entity
---@return integer? number
local function openingOf(scenes, speaker)
    for number, scene in ipairs(scenes) do
        if not scene.id and applies(scene, speaker) then
            return number
        end
    end
end

---@param scenes Scene[]
---@param id string
---@return integer number
local function numberOf(scenes, id)
    for number, scene in ipairs(scenes) do
        if scene.id == id then
            return number
        end
    end
    error(("an answer leads to '%s', but no scene has that id"):format(id), 0)
end

---@param name string the choice's
---@param scenes Scene[]
---@param number integer
---@param speaker Entity
local function play(name, scenes, number, speaker)
    local run, scene = speaker.run, scenes[number]
    local said, told = wordsOf(scene.says, speaker), wordsOf(scene.tells, speaker)
    speaker.sceneCount = (speaker.sceneCount or 0) + 1
    if told then
        run:say(told, "speech")
    end
    if said then
        conversation.speak(speaker, said)
    end
    if scene.act then
        scene.act(speaker, run.player)
    end
    if scene.answers then
        run:offer(name, { speaker = speaker, scene = number, count = speaker.sceneCount })
    end
end

---@param scene? Scene
---@param state table the choice's
---@return boolean whether she is still beside the speaker, and nothing has overtaken the question
local function isStillAsked(scene, state)
    local speaker = state.speaker
    return scene ~= nil
        and speaker:exists()
        and speaker.sceneCount == state.count
        and speaker:rangeTo(speaker.run.player) <= 1
        and applies(scene, speaker)
end

---@param name string
---@param scenes Scene[]
local function registerChoice(name, scenes)
    dungeon.register.choice(name, {
        prompt = function(_, state)
            local scene, speaker = scenes[state.scene], state.speaker
            local said = wordsOf(scene.says, speaker)
            return said and ('%s: "%s"'):format(speaker:definition().name, said)
                or wordsOf(scene.tells, speaker)
                or speaker:definition().name
        end,
        options = function(_, state)
            local scene, speaker, options = scenes[state.scene], state.speaker, {}
            for number, answer in ipairs(isStillAsked(scene, state) and scene.answers or {}) do
                if applies(answer, speaker) then
                    table.insert(options, {
                        label = wordsOf(answer.label, speaker),
                        description = wordsOf(answer.description, speaker),
                        sprite = answer.sprite,
                        value = number,
                    })
                end
            end
            return options
        end,
        take = function(run, number, state)
            local speaker, answer = state.speaker, assert(scenes[state.scene].answers)[number]
            local reply = wordsOf(answer.reply, speaker)
            if reply then
                conversation.speak(speaker, reply)
            end
            if answer.act then
                answer.act(speaker, run.player)
            end
            if answer.leadsTo and speaker:exists() then
                play(name, scenes, numberOf(scenes, answer.leadsTo), speaker)
            end
        end,
    })
end

---Walking into a thing of that kind plays the first scene that applies.
---@param kind string
---@param scenes Scene[]
---@param name? string of its interaction and its choice
---@return fun(speaker: Entity): boolean attracts
function conversation.register(kind, scenes, name)
    name = name or ("talk_to_" .. kind:gsub(":", "_"))
    for _, scene in ipairs(scenes) do
        for _, answer in ipairs(scene.answers or {}) do
            assert(answer.label, "each answer needs a label")
            if answer.leadsTo then
                numberOf(scenes, answer.leadsTo)
            end
        end
    end
    registerChoice(name, scenes)
    dungeon.register.interaction(name, {
        resident = kind,
        mover = "player",
        allows = false,
        bump = function(speaker)
            speaker.lastOpening = openingOf(scenes, speaker)
            if speaker.lastOpening then
                play(name, scenes, speaker.lastOpening, speaker)
            end
        end,
    })
    return function(speaker)
        local number = openingOf(scenes, speaker)
        return number ~= nil and number ~= speaker.lastOpening and scenes[number].beckons == true
    end
end

return conversation
