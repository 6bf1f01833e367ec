local campaign = require("games.dungeon.rules.campaign")
local plain = require("engine.state.plain")
local registry = require("games.dungeon.rules.registry")

---@class ChoiceOption
---@field label string
---@field description? string
---@field sprite? string
---@field item? string the kind, if it is one
---@field value any

---A choice as the player is asked it.
---@class Question
---@field id string
---@field prompt string
---@field options ChoiceOption[]

---The choices that wait for an answer. The newest is asked first, and none holds up the game.
---@class Choices
---@field waiting { id: string, state: table }[]
---@field private run GameRunner
---@overload fun(run: GameRunner): Choices
local Choices = class()
plain.register("Choices", Choices)

function Choices:init(run)
    self.run, self.waiting = run, {}
end

---@param name string
---@param state? table as content gave it
function Choices:offer(name, state)
    local id = registry:demand("choice", name).id
    assert(state == nil or type(state) == "table", "a choice's state must be a table")
    table.insert(self.waiting, { id = id, state = state or {} })
    self.run:emit({ type = "offered", choice = id })
end

---@param given any
---@param owner Entry the choice, in whose mod names are looked for first
---@return ChoiceOption
local function optionOf(given, owner)
    if type(given) ~= "table" or type(given.label) ~= "string" then
        error(("choice '%s': each option must be a table with a label"):format(owner.id), 0)
    end
    local function fullName(kind, name)
        local entry = name and registry:resolve(kind, name, owner.mod)
        return name and (entry and entry.id or error(registry:unknown(kind, name), 0))
    end
    return {
        label = campaign.words(given.label),
        description = given.description and campaign.words(tostring(given.description)),
        sprite = fullName("sprite", given.sprite),
        item = fullName("entity", given.item),
        value = given.value,
    }
end

---@private
---@return integer? place of the newest that has not lapsed
---@return any[]? options as content gave them
function Choices:newest()
    for place = #self.waiting, 1, -1 do
        local offer = self.waiting[place]
        local options = registry:get("choice", offer.id).options(self.run, offer.state)
        if type(options) ~= "table" then
            error(("choice '%s': `options` must return a list"):format(offer.id), 0)
        elseif options[1] then
            return place, options
        end
    end
end

---@return Question? question the one that is being asked
function Choices:current()
    local place, given = self:newest()
    if not (place and given) then
        return nil
    end
    local offer, options = self.waiting[place], {}
    local entry = assert(registry:entry("choice", offer.id))
    for index = 1, #given do
        options[index] = optionOf(given[index], entry)
    end
    local prompt = entry.members.prompt
    prompt = type(prompt) == "function" and prompt(self.run, offer.state) or prompt
    return { id = offer.id, prompt = campaign.words(tostring(prompt)), options = options }
end

---@param number any
---@return boolean taken false if no option has that number
function Choices:answer(number)
    local place, options = self:newest()
    local option = options and math.type(number) == "integer" and options[number]
    if not option then
        return false
    end
    local offer = table.remove(self.waiting, place)
    registry:get("choice", offer.id).take(self.run, option.value, offer.state)
    self.run:emit({ type = "chose", choice = offer.id, value = option.value })
    return true
end

---Forgets those with no options left, down to the first that has some.
function Choices:dropLapsed()
    for place = #self.waiting, (self:newest() or 0) + 1, -1 do
        self.waiting[place] = nil
    end
end

return Choices
