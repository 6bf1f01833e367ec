-- From format 1, in which content kept its fields among ours and held our objects themselves.

---@param names string with spaces between
---@return table<string, true>
local function setOf(names)
    local set = {}
    for name in names:gmatch("%S+") do
        set[name] = true
    end
    return set
end

local ENTITY = "run kind handle sprite glyph threat amount holds item price words "
local CREATURE = ENTITY .. "sheet statuses "

-- By class, the fields that stay where they are.
local OURS = {
    GameRunner = setOf([[seed mode world entities player level random turn result timers quests
        messages score words modVersions]]),
    Dungeon = setOf("run world depth layout random rooms start exit placed"),
    Room = setOf("level number name size left bottom right top isVault"),
    Tile = setOf("level x y"),
    Thing = setOf(ENTITY .. "category"),
    Monster = setOf(CREATURE .. "strategy strategyState aiState random spotted"),
    Player = setOf(CREATURE .. "inventory gold"),
    CharacterSheet = setOf("health maxHealth strength speed armour"),
    Inventory = setOf("stacks"),
    Stack = setOf("kind count worn points"),
    StatusState = setOf("turns"),
    QuestState = setOf("isDone isFailed"),
    Memory = {},
    connection = setOf("from to glyph needs spends oneWay isOpen isFound words"),
    strategy = {},
}

local SHIPPED_ON_ENTITIES = setOf([[brood cameFrom goal guardsLoot hasFought hasMet isDry isFurious
    isSummoned keeper panned quotedOn turnsRested]])

-- By class, the fields that shipped content kept there.
local SHIPPED = {
    GameRunner = setOf("hasHound"),
    Thing = SHIPPED_ON_ENTITIES,
    Monster = SHIPPED_ON_ENTITIES,
    Player = SHIPPED_ON_ENTITIES,
    StatusState = setOf("isDeep"),
    Memory = setOf([[boredUntil hasJustTried hasMet idleTurns isLoaded isWinded loot nextWeb post
        readyOn temper turns]]),
}

-- A hint was remembered by its text. These are how the shipped ones began, and their names now.
local HINTS = {
    key = "A key opens one chest, cage or locked",
    tonic = "Drink a tonic from the bar at the top",
    feathered_cap = "Gates open for whoever is wearing the",
    walking = "Walk into things to use them.",
    fighting = "Walk into a monster to fight it.",
    dodging = "The marked cells are about to be",
    throwing = "That can be thrown: choose it, aim,",
    fleeing = "This is going badly. A tonic, a",
    resting = "{rest} rests until Dot is healed,",
    descending = "That hatch is the WayDown. {descend}",
}

---@class Format2
---@field stored StoredState
---@field hadMods boolean
---@field standIns table<any, table|false> what content is to hold in place of a table of ours
---@field faces table<table, table> by object
---@field faceKey table
---@field theirs table[] the tables that are content's, still to be searched for ours
---@overload fun(stored: StoredState, hadMods: boolean): Format2
local Step = class()

function Step:init(stored, hadMods)
    self.stored, self.hadMods, self.faceKey = stored, hadMods, stored:make("FaceKey", {})
    self.standIns, self.faces, self.theirs = {}, {}, {}
end

---@param value any
---@return string? kind a key of OURS
function Step:kindOf(value)
    local kind = (self.stored:classOf(value) or ""):match("^%S*")
    return OURS[kind] and kind or nil
end

---@param items table?
---@param holds string
---@param class? string that each item is to become an instance of
function Step:collect(items, holds, class)
    if items then
        self.standIns[items] = self.stored:make("Collection", { items = items, holds = holds })
    end
    for _, item in pairs(class and items or {}) do
        self.stored:make(class --[[@as string]], item)
    end
end

---@param text string
---@return string
local function hintName(text)
    for name, opening in pairs(HINTS) do
        if text:sub(1, #opening) == opening then
            return name
        end
    end
    return text
end

---@param run table
---@param modIds string
function Step:splitRun(run, modIds)
    local stored, hinted, versions = self.stored, {}, {}
    for text in pairs(run.hinted or {}) do
        hinted[hintName(tostring(text))] = true
    end
    for id in modIds:gmatch("%S+") do
        versions[id] = "0"
    end
    for _, state in pairs(run.quests) do
        stored:make("QuestState", state)
    end
    for _, timer in ipairs(run.timers) do
        table.insert(self.theirs, timer.event)
    end
    for _, hidden in ipairs({ run.world, run.entities, run.quests, run.timers }) do
        self.standIns[hidden] = false
    end
    run.timers = stored:make("Timers", { run = run, waiting = run.timers })
    run.quests = stored:make("Quests", { run = run, states = run.quests })
    run.messages = stored:make("Messages", { run = run, hinted = stored:make("Words", hinted) })
    run.score = stored:make("RunScore", { run = run, kills = run.kills, defeats = run.defeats })
    run.words = stored:make("Words", { cause = run.cause })
    run.modVersions = stored:make("Words", versions)
    run.kills, run.defeats, run.cause, run.hinted = nil, nil, nil, nil
end

---@param object table an entity or a connection
function Step:setWordsAside(object)
    if object.name or object.description then
        local words = { name = object.name, description = object.description }
        object.words, object.name, object.description = self.stored:make("Words", words), nil, nil
    end
end

---Gives the plain tables that an object has for parts their classes.
---@param object table
---@param kind string
function Step:classifyParts(object, kind)
    local isCreature = kind == "Monster" or kind == "Player"
    if isCreature or kind == "Thing" then
        self:setWordsAside(object)
        self:collect(object.threat, "tiles")
        self:collect(isCreature and object.statuses or nil, "statuses", "StatusState")
        self.theirs[#self.theirs + 1] = type(object.holds) == "table" and object.holds or nil
    end
    if kind == "Monster" then
        for _, memory in ipairs({ object.strategyState, object.aiState }) do
            self.stored:make("Memory", memory)
        end
    elseif kind == "connection" then
        self:setWordsAside(object)
    elseif kind == "Inventory" then
        self:collect(object.stacks, "stacks", "Stack")
    elseif kind == "Dungeon" then
        self:collect(object.rooms, "rooms")
        self.standIns[object.placed] = false
    end
end

---@param value any
---@return any held what an own field is to have in its place
function Step:asField(value)
    if self.standIns[value] ~= nil then
        return self.standIns[value] or nil
    elseif type(value) == "table" and not self:kindOf(value) then
        table.insert(self.theirs, value)
    end
    return value
end

---@param value any
---@return any held what a table of content's is to have in its place
function Step:asHeld(value)
    local isOurs = self.standIns[value] or self:kindOf(value)
    value = self:asField(value)
    if isOurs then
        self.faces[value] = self.faces[value]
            or self.stored:make("Face", { [self.faceKey] = value })
        return self.faces[value]
    end
    return value
end

---Takes some entries out of a table.
---@param subject table
---@param kept table<any, true>
---@return table taken
local function takeAllBut(subject, kept)
    local taken = {}
    for key, value in next, subject do
        if not kept[key] then
            taken[key], subject[key] = value, nil
        end
    end
    return taken
end

---Mods could see shipped content's fields, so if there were any, both sides keep those.
---@param object table
---@param fields table
---@param shipped table<string, true>
function Step:setFieldsApart(object, fields, shipped)
    local function keep(side, key, value)
        object[side] = object[side] or {}
        object[side][key] = value
    end
    for name, given in next, fields do
        local key, value = self:asHeld(name), self:asField(given)
        if shipped[name] then
            keep("shippedFields", key, value)
        end
        if key ~= nil and (self.hadMods or not shipped[name]) then
            keep("modFields", key, value)
        end
    end
end

function Step:giveContentFaces()
    local searched = {}
    for _, theirs in ipairs(self.theirs) do
        local entries = not searched[theirs] and takeAllBut(theirs, {}) or {}
        searched[theirs] = true
        for name, value in next, entries do
            local key = self:asHeld(name)
            if key ~= nil then
                theirs[key] = self:asHeld(value)
            end
        end
    end
end

-- Names that are ours only from this format on. Until now, a field so named was a mod's.
local NEWLY_OURS = { "messages", "score", "words", "modVersions" }

local OIL = 600

---@param stored StoredState
---@param level table
local function addLevelFields(stored, level)
    level.number, level.key, level.placeId = level.depth, tostring(level.depth), "main_way"
    level.stirring, level.threats, level.isFurnished = {}, {}, true
    level.recollection = stored:make("Recollection", { things = {}, passages = {} })
end

---Format 1 had no lamp, senses or places. A monster that she has seen has seen her.
---@param stored StoredState
local function addTheWorld(stored)
    local run = stored.root
    run.kept, run.levelCount, run.elementIds = {}, run.level.depth, {}
    run.player.lamp, run.player.oil = "bright", OIL
    for pocket, stack in ipairs(run.player.inventory.stacks) do
        stack.pocket = pocket
    end
    for _, object in ipairs(stored.instances) do
        if stored:classOf(object) == "Dungeon" then
            addLevelFields(stored, object)
        end
    end
    for handle, entity in next, run.entities do
        run.level.threats[handle:serial()] = entity.threat and entity
        if stored:classOf(entity) == "Monster" then
            local isAsleep = entity.statuses and entity.statuses.asleep
            entity.awareness = entity.spotted and not isAsleep and "aware" or nil
            run.level.stirring[handle:serial()] = entity
        end
    end
end

---Format 1 had one hero, one route and nothing to choose.
---@param stored StoredState
local function addTraits(stored)
    local run = stored.root
    run.campaignId, run.settings, run.hero, run.challenge = "dawn", {}, "dot", 0
    run.route = { { depth = run.level.depth, place = "main_way", layout = run.level.layout } }
    run.choices = stored:make("Choices", { run = run, waiting = {} })
    run.player.traits = { { kind = "hero", id = "dot", state = stored:make("Memory", {}) } }
    run.player.readyOn = {}
end

---@param stored StoredState
---@param summary table<string, string>
return function(stored, summary)
    assert(stored:classOf(stored.root) == "GameRunner", "not a dungeon save")
    local step, displaced = Step(stored, (summary.mods or "") ~= ""), {}
    for _, object in ipairs(stored.instances) do
        displaced[object] = {}
        for _, name in ipairs(step:kindOf(object) and NEWLY_OURS or {}) do
            displaced[object][name], object[name] = object[name], nil
        end
    end
    step:splitRun(stored.root, summary.mods or "")
    for _, object in ipairs(stored.instances) do
        step:classifyParts(object, step:kindOf(object) or "")
    end
    for _, object in ipairs(stored.instances) do
        local kind = step:kindOf(object)
        if kind then
            step:setFieldsApart(object, takeAllBut(object, OURS[kind]), SHIPPED[kind] or {})
            step:setFieldsApart(object, displaced[object] or {}, {})
        end
    end
    step:giveContentFaces()
    addTheWorld(stored)
    addTraits(stored)
end
