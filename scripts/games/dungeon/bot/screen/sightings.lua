-- Turns what the screen shows of monsters, items and ways into plain records.
local CombatRound = require("games.dungeon.rules.CombatRound")
local Inventory = require("games.dungeon.rules.Inventory")
local Tile = require("games.dungeon.rules.Tile")
local lists = require("engine.base.lists")
local places = require("games.dungeon.rules.layout.places")
local registry = require("games.dungeon.rules.registry")

---@class Spot
---@field x integer
---@field y integer

---@class KnownItem
---@field kind string
---@field worn boolean
---@field slot? string
---@field count integer
---@field price? integer
---@field bonus table<string, integer>
---@field resists table<string, integer>
---@field enchanted table<string, integer> the bonus for each enchantment
---@field enchantment integer
---@field isUsable boolean
---@field isMissile boolean
---@field isCursed boolean
---@field hasAbility boolean
---@field hasKnack boolean whether it changes a rule

---@class KnownOption
---@field item? KnownItem as she carries it, if she does
---@field lesson? LessonDefinition

---@class KnownChoice
---@field id string
---@field options KnownOption[]

---@class Fighter
---@field health integer
---@field strength integer
---@field speed integer
---@field armour integer
---@field pace integer

---@class Foe: Spot, Fighter
---@field id integer tells it from the others, as the eye does
---@field kind string
---@field usualArmour integer
---@field resists table<string, integer>
---@field range integer
---@field blowFactor number on her next blow, from her lessons and gear, as its card shows
---@field hitChance? number of that blow, if it is beside her
---@field stunned integer turns
---@field burning integer turns
---@field marks? Spot[]
---@field isAsleep boolean
---@field isAwake boolean it is neither asleep, nor lying in wait for her to come closer
---@field isAware boolean
---@field isHeld boolean
---@field isBraced boolean
---@field isInReach boolean
---@field isBoss boolean
---@field isRanged boolean
---@field isFlying boolean
---@field isFireproof boolean
---@field opensDoors boolean

---@class KnownWay: Spot
---@field leads "on"|"aside"|"back"
---@field label string

local sightings = {}

local TURNS_AHEAD = 3

---@param place Spot|Tile
---@return Spot
function sightings.spot(place)
    return { x = place.x, y = place.y }
end

---@param creature Creature
---@param status string
---@return integer turns 0 if it has no such status
function sightings.turnsOf(creature, status)
    local state = creature.statuses and creature.statuses[status]
    return state and state.turns or 0
end

---@param monster Monster
---@return integer turns for which it cannot act, unless that is because it sleeps
local function turnsHelpless(monster)
    local most = 0
    for id, state in next, monster.statuses or {} do
        local isStopping = id ~= "asleep" and registry:get("status", id).stops == "acting"
        most = math.max(most, isStopping and state.turns or 0)
    end
    return most
end

---A lurker's pose is on the screen, and the hero's routes go by it too.
---@param monster Monster
---@return boolean
local function isLurking(monster)
    local lurks = monster:definition().lurks
    return lurks == true or lurks and lurks(monster) or false
end

---@param player Player
---@param monster Monster
---@return number
local function blowFactor(player, monster)
    local strength = player:stat("strength")
    return player:adjustAmount("blow", strength, monster) / strength
end

---@param monster Monster one in sight
---@return Foe
function sightings.foe(monster)
    local player, tile, definition = monster.run.player, monster:tile(), monster:definition()
    local range, isAsleep = monster:rangeTo(player), sightings.turnsOf(monster, "asleep") > 0
    local marks = monster.threat and lists.filter(monster.threat, Tile.isLit)
    return {
        id = monster.handle:serial(),
        x = tile.x,
        y = tile.y,
        kind = monster.kind,
        health = monster.sheet.health,
        strength = monster:stat("strength"),
        speed = monster:stat("speed"),
        armour = monster:stat("armour"),
        usualArmour = monster.sheet.armour,
        pace = monster:pace(),
        resists = definition.resists,
        range = range,
        blowFactor = range <= 2 and blowFactor(player, monster) or 1,
        hitChance = range == 1 and CombatRound(player, monster, monster.random):hitChance() / 100
            or nil,
        stunned = turnsHelpless(monster),
        burning = sightings.turnsOf(monster, "burning"),
        marks = marks and lists.map(marks, sightings.spot),
        isAsleep = isAsleep,
        isAwake = not (isAsleep or range > 1 and isLurking(monster)),
        isAware = not monster:isUnaware(),
        isHeld = monster:isStopped("moving") and not monster:isHelpless(),
        isBraced = monster:isAnchored(),
        isInReach = range == 1 and player:canReach(monster),
        isBoss = monster:is("boss"),
        isRanged = monster:is("ranged"),
        isFlying = monster:is("flying"),
        isFireproof = monster:is("fiery") or monster:resistance("fire") >= 100,
        opensDoors = monster:opensDoors(),
    }
end

---@param player Player
---@return Fighter hero with the health that fire and poison are about to leave her
function sightings.hero(player)
    local scorch = 2 + player.run.level.depth // 3
    local toCome = scorch * math.min(TURNS_AHEAD, sightings.turnsOf(player, "burning"))
        + math.min(TURNS_AHEAD, sightings.turnsOf(player, "poisoned"))
    return {
        health = math.max(1, player.sheet.health - toCome),
        strength = player:stat("strength"),
        speed = player:stat("speed"),
        armour = player:stat("armour"),
        pace = player:pace(),
    }
end

---@param hooks table<string, function>
---@return boolean
local function hasAny(hooks)
    return next(lists.copy(hooks)) ~= nil
end

-- By definition, what every stack of that item has in common.
local cards = setmetatable({}, { __mode = "k" })

---@param definition table an item's
---@return table metatable
local function cardOf(definition)
    local hasHooks = hasAny(definition.on) or hasAny(definition.adjust)
    local card = {
        kind = definition.id,
        slot = definition.slot,
        price = definition.price,
        bonus = definition.bonus,
        resists = definition.resists,
        enchanted = definition.enchanted,
        isUsable = definition.use ~= nil,
        isMissile = definition.throw ~= nil,
        isCursed = lists.indexOf(definition.tags, "cursed") ~= nil,
        hasAbility = definition.ability ~= nil,
        hasKnack = hasHooks or definition.strike ~= nil,
    }
    return { __index = card }
end

---@param stack Stack
---@return KnownItem
function sightings.item(stack)
    local definition = Inventory.definitionOf(stack)
    local item =
        { count = stack.count, worn = stack.worn == true, enchantment = stack.enchantment or 0 }
    cards[definition] = cards[definition] or cardOf(definition)
    return setmetatable(item, cards[definition])
end

---@param player Player
---@param question Question
---@return KnownChoice
function sightings.choice(player, question)
    local options = lists.map(question.options, function(option)
        local kind = option.item and registry:entry("item", option.item) and option.item
        local lesson = type(option.value) == "string" and registry:entry("lesson", option.value)
        return {
            item = kind
                and sightings.item(player.inventory:find(kind) or { kind = kind, count = 1 }),
            lesson = lesson and lesson.value or nil,
        }
    end)
    return { id = question.id, options = options }
end

---The run's goal counts as a way on.
---@param thing Thing one on her map, whose obstacle is "exit"
---@return KnownWay
function sightings.way(thing)
    local tile, label = thing:tile(), ""
    if thing.destination then
        local region, promise = places.label(tile.level, thing.destination)
        label = ("%s: %s"):format(region, promise or "")
    end
    local leads = thing:is("side_entrance") and "aside" or thing:is("way_up") and "back" or "on"
    return { x = tile.x, y = tile.y, leads = leads, label = label }
end

return sightings
