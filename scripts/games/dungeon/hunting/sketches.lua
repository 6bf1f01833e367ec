-- Draws a run as it stands, as far as a test could set it up.
local Inventory = require("games.dungeon.rules.Inventory")
local campaign = require("games.dungeon.rules.campaign")
local facade = require("engine.mods.facade")
local frozen = require("engine.base.frozen")
local lists = require("engine.base.lists")
local luaText = require("engine.hunting.luaText")
local pictures = require("games.dungeon.hunting.pictures")
local registry = require("games.dungeon.rules.registry")
local scope = require("engine.mods.scope")
local settings = require("games.dungeon.hunting.settings")

-- How far round the hero each sketch reaches.
local RANGES = { 3, 9 }
local LEGEND_FIELDS = { "amount", "destination", "enchantment", "holds", "item", "price", "light" }
local FIGURES = { "maxHealth", "health", "strength", "speed" }
local MOST_ROOMS = 9

---@class Sketch
---@field run GameRunner
---@field hasOwnFields boolean
---@field parts CasePart[]
---@field ids table<Entity, integer|"player">
---@overload fun(run: GameRunner, hasOwnFields: boolean): Sketch
local Sketch = class()

function Sketch:init(run, hasOwnFields)
    self.run, self.hasOwnFields, self.parts = run, hasOwnFields, {}
    self.ids = { [run.player] = "player" }
end

---@param who any
---@param access string
---@param value any passed over, unless it is plain data, an entity or a tile
---@param since? integer
function Sketch:set(who, access, value, since)
    local part = { what = "set", who = who, access = access, since = since }
    local subject = facade.subjectOf(value) or value
    if luaText.isPlain(value) then
        part.value = frozen.thaw(value)
    elseif self.ids[subject] then
        part.other = self.ids[subject]
    elseif type(subject) == "table" and subject.x and subject.level == self.run.level then
        part.x, part.y = subject.x, subject.y
    else
        return
    end
    table.insert(self.parts, part)
end

---@param who any
---@param access string how the object is reached from there
---@param object table
function Sketch:addOwnFields(who, access, object)
    for key, value in pairs(self.hasOwnFields and object[scope.MODS] or {}) do
        if type(key) ~= "table" then
            self:set(who, access .. luaText.field(key), value)
        end
    end
end

---@param creature Creature
function Sketch:addCondition(creature)
    local who = self.ids[creature]
    for _, name in ipairs(FIGURES) do
        self:set(who, ".sheet." .. name, creature.sheet[name])
    end
    for id, state in pairs(creature.statuses or {}) do
        local turns = math.max(1, state.turns)
        table.insert(self.parts, { what = "status", who = who, kind = id, amount = turns })
        self:addOwnFields(who, ".statuses" .. luaText.field(id), state)
    end
end

---@param entity Entity
function Sketch:addEntity(entity)
    local tile, fields = entity:tile(), {}
    for _, name in ipairs(LEGEND_FIELDS) do
        fields[name] = luaText.isPlain(entity[name]) and frozen.thaw(entity[name]) or nil
    end
    if entity.category == "monster" then
        fields.awareness = entity.awareness ~= "aware" and entity.awareness or nil
        fields.strategy = entity.strategy
    end
    local part = { what = "entity", kind = entity.kind, x = tile.x, y = tile.y, fields = fields }
    part.id = self.ids[entity]
    table.insert(self.parts, part)
end

---@param tile Tile
function Sketch:addGround(tile)
    for _, element in ipairs(tile:elements()) do
        local fields = { amount = tile:amountOf(element.id) }
        local part =
            { what = "element", kind = element.id, x = tile.x, y = tile.y, fields = fields }
        self.parts[#self.parts + 1] = not element.invisible and part or nil
    end
    for _, neighbor in ipairs(tile:neighbors()) do
        local passage = tile.level:passageBetween(tile, neighbor)
        if passage and passage.from == tile then
            local part = { what = "passage", kind = passage.id, x = tile.x, y = tile.y }
            part.direction = tile:directionTo(neighbor)
            part.isOpen = rawget(passage, "isOpen") and passage--[[@as table]].open and true
            table.insert(self.parts, part)
        end
    end
end

function Sketch:addHero()
    local run, player = self.run, self.run.player
    for _, lesson in ipairs(player:lessons()) do
        table.insert(self.parts, { what = "lesson", kind = lesson.id, since = 2 })
    end
    for _, stack in ipairs(player.inventory.stacks) do
        local how = stack.worn and "wear"
            or Inventory.definitionOf(stack).slot and "add"
            or "receive"
        table.insert(
            self.parts,
            { what = "item", kind = stack.kind, amount = stack.count, how = how }
        )
        local access = (".inventory:find(%s)"):format(luaText.literal(stack.kind))
        self:set("player", access .. ".enchantment", stack.enchantment, 2)
        self:set("player", access .. ".points", stack.points)
        self:addOwnFields("player", access, stack)
    end
    for id, state in pairs(run.quests.states) do
        if not state.isDone then
            table.insert(self.parts, { what = "quest", kind = id })
            self:addOwnFields("run", (":quest(%s)"):format(luaText.literal(id)), state)
        end
    end
    self:set("player", ".gold", player.gold)
    self:set("player", ".lamp", player.lamp, 2)
    self:set("player", ".oil", player.oil, 2)
    self:set("run", ".turn", run.turn)
    self:set("run", ".kills", run.score.kills)
    self:set("run", ".defeats", run.score.defeats)
end

---@param range integer
---@return Tile[] tiles the floor that near her
---@return CaseCell[] cells hers is in room 1
function Sketch:floorWithin(range)
    local here, tiles, cells = self.run.player:tile(), {}, {}
    local numbers, count = { [here:room()] = 1 }, 1
    for y = here.y - range, here.y + range do
        for x = here.x - range, here.x + range do
            local tile = self.run.level:tile(x, y)
            local room = tile:room()
            if room and not numbers[room] then
                numbers[room], count = count % (MOST_ROOMS - 1) + 2, count + 1
            end
            tiles[#tiles + 1] = room and tile
            cells[#cells + 1] = room and { x = x, y = y, room = numbers[room] }
        end
    end
    return tiles, cells
end

---@return ScenarioOptions
function Sketch:options()
    local run, level = self.run, self.run.level
    return {
        seed = run.seed,
        depth = level.depth,
        mode = run.mode,
        campaign = settings.campaignOption(run.campaignId),
        settings = next(run.settings) and lists.copy(run.settings) or nil,
        hero = run.hero,
        challenge = run.challenge,
        lamp = run.usesLamp,
        place = level.placeId ~= campaign.get().place and level.placeId or nil,
    }
end

---@param range integer
---@param steps string[]
---@return DungeonCase
function Sketch:draw(range, steps)
    local tiles, cells = self:floorWithin(range)
    local run, entities, here = self.run, {}, self.run.player:tile()
    for _, tile in ipairs(tiles) do
        self:addGround(tile)
        lists.extend(entities, tile:contents())
    end
    for index, entity in ipairs(entities) do
        if entity ~= run.player and registry:entry("entity", entity.kind) then
            self.ids[entity] = index
            self:addEntity(entity)
        end
    end
    self:addHero()
    for _, entity in ipairs(entities) do
        if entity.sheet then
            self:addCondition(entity --[[@as Creature]])
        end
        self:addOwnFields(self.ids[entity], "", entity)
    end
    self:addOwnFields("run", "", run)
    self:addOwnFields("level", "", run.level)
    local hero = { x = here.x, y = here.y }
    local case = { options = self:options(), cells = cells, hero = hero, steps = steps }
    case.parts = self.parts
    return pictures.trimmed(case)
end

---@param run GameRunner
---@param steps string[]
---@param hasOwnFields boolean whether to copy what mods have stored
---@return DungeonCase[]
return function(run, steps, hasOwnFields)
    local sketches = {}
    for _, range in ipairs(RANGES) do
        local case, last = Sketch(run, hasOwnFields):draw(range, steps), sketches[#sketches]
        sketches[#sketches + 1] = not (last and #last.cells == #case.cells) and case or nil
    end
    return sketches
end
