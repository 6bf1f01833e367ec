local Direction = require("games.dungeon.rules.Direction")
local campaign = require("games.dungeon.rules.campaign")
local cases = require("engine.hunting.cases")
local guard = require("engine.mods.guard")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local luaText = require("engine.hunting.luaText")
local numbers = require("games.dungeon.rules.numbers")
local registry = require("games.dungeon.rules.registry")
local settings = require("games.dungeon.hunting.settings")

---Makes up situations: most are a few cells, crowded with whatever the trial's taste favours.
---@class Stager
---@field private quarry Quarry
---@field package taste Taste
---@field package random Random
---@field private case DungeonCase the one being made
---@overload fun(quarry: Quarry, taste: Taste): Stager
local Stager = class()

local MOST_FAVOURITES, MOST_PARTS = 8, 30
local PLAIN_OBSTACLES = { "pit", "barrel", "statue", "powder_keg", "spikes", "chest" }

-- What is added at random, and how often.
local EXTRAS = {
    { 5, "monster" },
    { 4, "status" },
    { 4, "item" },
    { 3, "element" },
    { 2, "thing" },
    { 2, "obstacle" },
    { 2, "connection" },
    { 2, "door" },
    { 3, "frailty" },
    { 1, "terrain" },
    { 1, "lesson" },
    { 2, "means" },
    { 0.5, "quest" },
    { 0.25, "way" },
    { 0.25, "hoard" },
}

function Stager:init(quarry, taste)
    self.quarry, self.taste, self.random = quarry, taste, taste.random
end

---@package
---@param part CasePart
---@return CasePart
function Stager:add(part)
    table.insert(self.case.parts, part)
    return part
end

---@param kind string
---@return "creature"|"solid"|"hazard"|"exit"|nil
local function obstacleOf(kind)
    return registry:entry("monster", kind) and "creature" or registry:get("entity", kind).obstacle
end

---Nothing starts where play could not have put it: only a monster shares an obstacle's cell, and
---only a way out.
---@private
---@param cell CaseCell
---@param kind string
---@return boolean
function Stager:admits(cell, kind)
    local hero, coming = self.case.hero, obstacleOf(kind)
    if hero and hero.x == cell.x and hero.y == cell.y then
        return coming == nil
    end
    return not lists.find(self.case.parts, function(part)
        if part.what ~= "entity" or part.x ~= cell.x or part.y ~= cell.y then
            return false
        end
        local there = obstacleOf(part.kind)
        local isOnWay = there == "exit" and coming == "creature"
            or there == "creature" and coming == "exit"
        return there == "solid" or coming == "solid" or there and coming and not isOnWay
    end)
end

---@package
---@param from CaseCell
---@param step Direction
---@return CaseCell? cell if that way there is floor that may be used
function Stager:beside(from, step)
    return lists.find(self.case.spots, function(spot)
        return spot.x == from.x + step.dx and spot.y == from.y + step.dy
    end)
end

---@package
---@return CaseCell? cell of a monster
---@return Direction? step the way that a shove from the hero's side would send it
function Stager:someShove()
    local monster, hero = self:someMonster(), self.case.hero
    if not (monster and hero) then
        return nil
    end
    local away = lists.least(Direction, function(step)
        return step.dx * (hero.x - monster.x) + step.dy * (hero.y - monster.y)
    end)
    return { x = monster.x, y = monster.y }, away
end

---@package
---@return CaseCell? cell more often near the hero, behind a monster, or where something is already
function Stager:someCell()
    local case, random = self.case, self.random
    local taken = random:chance(0.25) and random:pick(case.parts)
    local shoved, step = self:someShove()
    local chosen = taken and taken.x and taken
        or shoved and step and random:chance(0.25) and self:beside(shoved, step)
    if chosen then
        return chosen --[[@as CaseCell]]
    end
    local first, second = random:pick(case.spots), random:pick(case.spots)
    local function range(cell)
        return math.abs(cell.x - case.hero.x) + math.abs(cell.y - case.hero.y)
    end
    return first and (range(first) <= range(second) and first or second)
end

---@private
---@return CasePart?
function Stager:someMonster()
    return self.random:pick(lists.filter(self.case.parts, function(part)
        return part.what == "entity" and obstacleOf(part.kind) == "creature"
    end))
end

---@package
---@return integer|"player"
function Stager:someCreature()
    local monster = self:someMonster()
    return monster and self.random:chance(0.65) and monster.id or "player"
end

---@package
---@param kind string
---@param fields? table
function Stager:place(kind, fields)
    local isLast = (self.case.options.depth or 1) >= numbers.lastDepth
    if not registry:entry("entity", kind) or isLast and obstacleOf(kind) == "exit" then
        return
    end
    for _ = 1, 4 do
        local cell = self:someCell()
        if cell and self:admits(cell, kind) then
            local id = #self.case.parts + 1
            return self:add({
                what = "entity",
                id = id,
                kind = kind,
                x = cell.x,
                y = cell.y,
                fields = fields,
            })
        end
    end
end

---By kind of content, how one comes to play a part. Each is given its entry.
---@type table<string, fun(stager: Stager, entry?: any): any>
local stage = {}

function stage.thing(stager, entry)
    local isEntrance = lists.indexOf(entry.value.tags, "side_entrance")
    local place = isEntrance and settings.sidePlace(stager.taste)
    stager:place(entry.id, place and { destination = place.id } or nil)
end

stage.terrain = stage.thing

function stage.monster(stager, entry)
    for _ = 1, stager.random:pick({ 1, 1, 1, 2, 3 }) do
        stager:place(entry.id)
    end
end

function stage.item(stager, entry)
    if stager.random:chance(0.25) then
        return stager:place(entry.id)
    end
    local isWorn = entry.value.slot and stager.random:chance(0.5)
    local amount = entry.value.slot and 1 or stager.random:pick({ 1, 1, 2, 3, 5 })
    stager:add({
        what = "item",
        kind = entry.id,
        amount = amount,
        how = isWorn and "wear" or "receive",
    })
    if entry.value.slot and stager.random:chance(0.2) then
        local access = (".inventory:find(%s).enchantment"):format(luaText.literal(entry.id))
        local value = stager.random:between(1, 3)
        stager:add({ what = "set", who = "player", access = access, value = value, since = 2 })
    end
end

function stage.status(stager, entry)
    local turns = stager.random:pick({ 1, 2, 3, 5, 10, 30 })
    stager:add({ what = "status", who = stager:someCreature(), kind = entry.id, amount = turns })
end

function stage.element(stager, entry)
    for _ = 1, stager.random:pick({ 1, 1, 2, 4 }) do
        local cell = stager:someCell()
        local fields = stager.random:chance(0.3) and { amount = stager.taste:number(1, 255) } or nil
        if cell then
            stager:add({
                what = "element",
                kind = entry.id,
                x = cell.x,
                y = cell.y,
                fields = fields,
            })
        end
    end
end

function stage.connection(stager, entry)
    local cell, step = stager:someShove()
    if not (step and stager.random:chance(0.6)) then
        cell, step = stager:someCell(), stager.random:pick(Direction)
    end
    if cell and stager:beside(cell, step) then
        local part = { what = "passage", kind = entry.id, x = cell.x, y = cell.y }
        part.direction, part.isOpen =
            step.name, entry.value.open and stager.random:chance(0.25) or nil
        stager:add(part)
        local needed = entry.value.needs and registry:resolve("item", entry.value.needs, entry.mod)
        return needed and stager.random:chance(0.5) and stage.item(stager, needed)
    end
end

function stage.lesson(stager, entry)
    stager:add({ what = "lesson", kind = entry.id, since = 2 })
end

function stage.quest(stager, entry)
    return stager.random:chance(0.6) and stager:add({ what = "quest", kind = entry.id })
end

function stage.place(stager, entry)
    if entry.value.side and stager.random:chance(0.3) then
        stager:place(entry.value.entrance or "side_way", { destination = entry.id })
    end
end

---@param field string
---@param kinds string[]
---@return fun(stager: Stager, entry: Entry) stage which stages something that has it in that field
local function throughOwner(field, kinds)
    return function(stager, entry)
        local owners = {}
        for _, kind in ipairs(kinds) do
            lists.extend(
                owners,
                lists.filter(registry:entriesOf(kind), function(owner)
                    return owner.members[field] == entry.id
                end)
            )
        end
        local owner = stager.random:pick(owners)
        if owner then
            stage[owner.kind](stager, owner)
        elseif field == "strategy" then
            stager:place(assert(stager.taste:pick("monster")).id, { strategy = entry.id })
        end
    end
end

stage.strategy, stage.ai =
    throughOwner("strategy", { "monster" }), throughOwner("ai", { "monster" })
stage.ability = throughOwner("ability", { "item", "lesson", "status" })

-- These are no kind of content, and are given no entry.

function stage.obstacle(stager)
    stager:place(stager.random:pick(PLAIN_OBSTACLES))
end

function stage.door(stager)
    stage.connection(stager, assert(registry:entry("connection", "door")))
end

function stage.way(stager)
    local place = stager.random:chance(0.5) and settings.sidePlace(stager.taste)
    stager:place(place and "side_way" or "way_down", place and { destination = place.id } or nil)
end

function stage.hoard(stager)
    for _ = 1, numbers.packSize do
        local kind = stager.random:pick(library:poolOf("item")).id
        stager:add({ what = "item", kind = kind, amount = 1, how = "add" })
    end
end

function stage.frailty(stager)
    stager:add({ what = "set", who = stager:someCreature(), access = ".sheet.health", value = 1 })
end

function stage.means(stager)
    local random, taste = stager.random, stager.taste
    local part = random:pick({
        { what = "item", kind = campaign.get().money, amount = taste:number(1, 500) },
        { who = "player", access = ".oil", value = taste:number(0, 3), since = 2 },
        {
            who = "player",
            access = ".lamp",
            value = random:pick({ "low", "shuttered" }),
            since = 2,
        },
        { who = "run", access = random:pick({ ".turn", ".kills" }), value = taste:number(1, 1000) },
    })
    part.what = part.what or "set"
    stager:add(part)
end

---@private
---@param entry Entry?
function Stager:stageEntry(entry)
    if entry and stage[entry.kind] and #self.case.parts < MOST_PARTS then
        stage[entry.kind](self, entry)
    end
end

---@private
function Stager:addExtra()
    local kind = self.taste:weigh(EXTRAS) --[[@as string]]
    if lists.indexOf(registry:kindNames(), kind) then
        self:stageEntry(self.taste:pick(kind))
    elseif #self.case.parts < MOST_PARTS then
        stage[kind](self)
    end
end

---Monsters come first, so that what follows can be about them.
---@private
---@param entries Entry[]
---@param share number
function Stager:stageSome(entries, share)
    local chosen = lists.filter(entries, function()
        return self.random:chance(math.min(share, MOST_FAVOURITES / #entries))
    end)
    table.sort(self.random:shuffle(chosen), function(a, b)
        return a.kind == "monster" and b.kind ~= "monster"
    end)
    for _, entry in ipairs(chosen) do
        self:stageEntry(entry)
    end
end

---@return DungeonCase
function Stager:invent()
    local random, taste = self.random, self.taste
    self.case = settings.invent(taste)
    if not self.case.cells then
        local isBuilt, run = guard.try(cases.setUp, self.quarry, self.case)
        if not isBuilt then
            return self.case
        end
        settings.standIn(self.case, run, taste)
    end
    if random:chance(0.6) then
        self:stageEntry(taste:pick("monster"))
    end
    self:stageSome(taste.near.entries, 0.75)
    self:stageSome(taste.wide.entries, random:pick({ 0, 0.2, 0.5 }))
    for _ = 1, random:between(0, 7) do
        self:addExtra()
    end
    return self.case
end

---@param case DungeonCase
---@return DungeonCase
function Stager:vary(case)
    local random = self.random
    self.case = cases.with(case, { parts = lists.copy(case.parts) })
    if case.cells and random:chance(0.3) then
        self.case = cases.withOption(self.case, "seed", random:between(1, 999))
    end
    for _ = 1, case.spots and random:between(1, 3) or 0 do
        if random:chance(0.6) then
            self:stageEntry(random:pick(self.taste.near.entries))
        else
            self:addExtra()
        end
    end
    return self.case
end

return Stager
