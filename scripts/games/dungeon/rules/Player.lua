local CharacterSheet = require("games.dungeon.rules.CharacterSheet")
local Creature = require("games.dungeon.rules.Creature")
local Inventory = require("games.dungeon.rules.Inventory")
local Tile = require("games.dungeon.rules.Tile")
local abilities = require("games.dungeon.rules.abilities")
local campaign = require("games.dungeon.rules.campaign")
local expect = require("engine.base.expect")
local frozen = require("engine.base.frozen")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local plain = require("engine.state.plain")
local registry = require("games.dungeon.rules.registry")
local traits = require("games.dungeon.rules.traits")
local travel = require("games.dungeon.rules.travel")
local ways = require("games.dungeon.rules.ways")

---The hero.
---@class Player: Creature
---@field inventory Inventory
---@field gold integer
---@field lamp "bright"|"low"|"shuttered"
---@field oil integer in the lamp
---@field traits Trait[] in the order that she came by them
---@field readyOn table<string, integer> by ability, the turn
---@overload fun(run: GameRunner): Player
local Player = class(Creature)
plain.register("Player", Player)

Player.category = "player"

local MOST_LIGHT = 30

-- By the hero's definition, the player's.
local definitions = setmetatable({}, { __mode = "k" })

function Player:init(run)
    local hero = registry:get("hero", run.hero)
    local sheet = CharacterSheet(
        hero.health or numbers.playerHealth,
        hero.strength or numbers.playerStrength,
        hero.speed or numbers.playerSpeed
    )
    self.run, self.traits, self.readyOn = run, { traits.make("hero", hero.id) }, {}
    for _, challenge in ipairs(campaign.challengesUpTo(run.challenge)) do
        table.insert(self.traits, traits.make("challenge", challenge.id))
    end
    Creature.init(self, run, Player.category, sheet)
    self.inventory = Inventory()
    self.gold, self.lamp, self.oil = 0, "bright", numbers.lampOil
end

---Lets her first traits begin, before there is a level.
function Player:prepare()
    for _, trait in ipairs(lists.extend({}, self.traits)) do
        traits.start(self, trait)
    end
end

---@return table
function Player:definition()
    local hero = registry:get("hero", self.run.hero)
    if not definitions[hero] then
        local fields = frozen.thaw(hero) --[[@as table]]
        fields.id, fields.tags, fields.opensDoors, fields.friendly = Player.category, {}, true, true
        definitions[hero] = frozen.copy(fields, "a definition")
    end
    return definitions[hero]
end

---@return string
function Player:theName()
    return self:definition().name
end

---@param name Stat
---@return integer
function Player:bonus(name)
    local lasting = traits.sum(self, "bonus", name)
    return lasting + Creature.bonus(self, name) + self.inventory:bonus(name)
end

function Player:resistance(type)
    local total = traits.sum(self, "resists", type)
    for _, stack in ipairs(self.inventory.stacks) do
        total = total + (stack.worn and Inventory.definitionOf(stack).resists[type] or 0)
    end
    return expect.whole(total, "a resistance")
end

Player.adjust, Player.adjustAmount = traits.adjust, traits.adjustAmount

---@return LessonDefinition[] lessons in the order that she learnt them
function Player:lessons()
    local lessons = {}
    for _, trait in ipairs(self.traits) do
        lessons[#lessons + 1] = trait.kind == "lesson" and registry:get("lesson", trait.id) or nil
    end
    return lessons
end

---@param name string a lesson
---@return boolean
function Player:knows(name)
    local id = registry:demand("lesson", name).id
    return lists.find(self.traits, function(trait)
        return trait.id == id and trait.kind == "lesson"
    end) ~= nil
end

---Does nothing if she knows it.
---@param name string a lesson
function Player:learn(name)
    if not self:knows(name) then
        local trait = traits.make("lesson", registry:demand("lesson", name).id)
        table.insert(self.traits, trait)
        traits.start(self, trait)
        self.run:emit({ type = "learned", lesson = trait.id })
    end
end

Player.abilities, Player.invoke = abilities.of, abilities.invoke
Player.turnsUntil, Player.recharge = abilities.turnsUntil, abilities.recharge

---@return integer radius never so small that she cannot see who is beside her
function Player:lightRadius()
    local setting, lamp = self.oil > 0 and self.lamp, numbers.lightRadius
    if setting ~= "bright" then
        lamp = math.min(lamp, setting == "low" and numbers.lowLightRadius or numbers.darkSight)
    end
    local least = math.min(numbers.lightRadius, numbers.darkSight)
    return math.max(least, math.min(MOST_LIGHT, lamp + self:bonus("light")))
end

---@return integer radius
function Player:sightRadius()
    return math.min(MOST_LIGHT, self:adjustAmount("sight", self:lightRadius()))
end

---@return boolean whether her own light, or any other, shows her
function Player:isExposed()
    return self:lightRadius() > numbers.darkSight or self:tile():isGlowing()
end

---The less light she stands in, the nearer a monster must be.
---@return integer range from which she can be seen
function Player:visibleRange()
    local radius, range = self:lightRadius(), numbers.noticeRange
    if radius < numbers.lightRadius and not self:tile():isGlowing() then
        range = radius > numbers.darkSight and range - (numbers.lightRadius - radius) or radius
    end
    return math.max(1, math.min(range, numbers.noticeRange - self:bonus("stealth")))
end

---@param kind string
---@return boolean
function Player:carries(kind)
    return self.inventory:find(kind) ~= nil
end

---@param kind string
---@return boolean
function Player:wears(kind)
    local stack = self.inventory:find(kind)
    return stack ~= nil and stack.worn == true
end

---What can be worn is put on at once, if its slot is free.
---@private
---@param definition table an item's
---@param amount integer
function Player:pack(definition, amount)
    local stack, slot = self.inventory:add(definition.id, amount), definition.slot
    local text = "{hero} takes the {item}."
    if slot and not self.inventory:wornIn(slot) then
        self.inventory:wear(stack)
        text = "{hero} takes and equips the {item}."
    elseif slot and not stack.worn then
        text = "{hero} takes the {item}, and can swap to it on {their} sheet."
    end
    local item = definition.name .. (amount > 1 and " ×" .. amount or "")
    self.run.messages:say(text, "good", { item = item })
    self.run.messages:sound(campaign.get().pickupSound)
end

---Gives her something, and says so.
---@param kind string an item, or the campaign's money
---@param amount? integer
function Player:receive(kind, amount)
    local run, definition = self.run, registry:demand("entity", kind).value
    amount = expect.whole(amount or 1, "an amount", 0)
    if definition.id == campaign.get().money then
        self.gold = self.gold + amount
        local values = { amount = amount, money = definition.name }
        run.messages:say("{hero} pockets {amount} {money}.", "good", values)
        run.messages:sound(campaign.get().moneySound)
    else
        self:pack(definition, amount)
    end
    run:emit({ type = "gained", kind = definition.id, amount = amount, tile = self:tile() })
end

---@return Monster[] monsters those that she can see, but for her friends
function Player:monstersInSight()
    local level, monsters = self.run.level, {}
    local creatures = level:entitiesOf(level.world:inView(travel.obstacle.creature))
    for index = 1, #creatures do
        local creature = creatures[index]
        if creature ~= self and not creature:isFriendly() then
            monsters[#monsters + 1] = creature
        end
    end
    return monsters
end

---@param member? string only those whose definitions have this
---@return Thing[] things all that her map shows; where it is out of date, likenesses of them
function Player:knownThings(member)
    local level, world = self.run.level, self.run.world
    local recalled = level.recollection.things
    local isAllTrue = next(recalled) == nil
    local things = lists.filter(level:entities(), function(entity)
        if entity.sheet or member and not entity:definition()[member] then
            return false
        end
        local x, y = world:position(entity.handle)
        return x and world:hasSeen(x, y) and (isAllTrue or not recalled[Tile.at(level, x, y)])
    end)
    for _, likenesses in pairs(recalled) do
        for _, likeness in ipairs(likenesses) do
            things[#things + 1] = (not member or likeness:definition()[member]) and likeness or nil
        end
    end
    return things
end

---@return Monster[] monsters those that she could strike, or that could strike her
function Player:monstersBeside()
    return lists.filter(self:monstersInSight(), function(monster)
        return self:canReach(monster) or monster:canReach(self)
    end)
end

---The first step of the shortest way that she knows to the nearest of some tiles.
---@param goals Tile[]
---@param isBrave? boolean whether it may lead through hazards
---@return DirectionName? direction nil if she is there or knows no way
function Player:wayToward(goals, isBrave)
    return ways.firstStep(self, goals, isBrave)
end

---@return Tile[] tiles unseen, but one step from what she has seen
function Player:frontier()
    local level, tiles = self.run.level, {}
    for _, edge in ipairs(level:tilesOf(level.world:frontier(travel.KNOWN_WAYS))) do
        for _, neighbor in ipairs(edge:neighbors()) do
            tiles[#tiles + 1] = not neighbor:isSeen() and neighbor or nil
        end
    end
    return tiles
end

---@return Tile[] tiles those in her sight that something is about to strike
function Player:threatenedTiles()
    local tiles = {}
    for _, entity in pairs(self.run.level.threats) do
        lists.extend(tiles, lists.filter(entity.threat, Tile.isLit))
    end
    return tiles
end

function Player:remove()
    error(campaign.words("{hero} cannot be removed; to end the run, use run:finish"), 0)
end

---She loses, and goes no deeper. In story mode she wakes in room one; in iron mode the run ends.
---@param cause string
---@param harm Harm
function Player:fall(cause, harm)
    local run = self.run
    run.score.defeats, run.heading = run.score.defeats + 1, nil
    run:emit({
        type = "defeated",
        entity = self,
        tile = self:tile(),
        cause = cause,
        damageType = harm.type,
        source = harm.source,
    })
    if run.mode == "iron" then
        return run:finish("lost", cause)
    end
    for id in pairs(self.statuses or {}) do
        self:removeStatus(id)
    end
    self.sheet.health = self.sheet.maxHealth
    run.level:freeTileNear(run.level.start, self):moveEntity(self)
    run:emit({ type = "woke", entity = self })
end

return Player
