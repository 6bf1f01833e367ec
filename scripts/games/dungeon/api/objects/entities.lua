-- What content can reach on things, monsters and the hero.
local CharacterSheet = require("games.dungeon.rules.CharacterSheet")
local Creature = require("games.dungeon.rules.Creature")
local Entity = require("games.dungeon.rules.Entity")
local Inventory = require("games.dungeon.rules.Inventory")
local Monster = require("games.dungeon.rules.Monster")
local Player = require("games.dungeon.rules.Player")
local Thing = require("games.dungeon.rules.Thing")
local campaign = require("games.dungeon.rules.campaign")
local common = require("games.dungeon.api.objects.common")
local expect = require("engine.base.expect")
local facade = require("engine.mods.facade")
local figures = require("games.dungeon.rules.figures")
local records = require("games.dungeon.rules.records")
local registry = require("games.dungeon.rules.registry")
local shoves = require("games.dungeon.rules.shoves")
local types = require("engine.mods.fieldTypes")

local declare, optional, EACH = facade.declare, types.optional, facade.showEach
local sinceApi2, nameOf = common.sinceApi2, common.nameOf
local DATA, RANDOM, WORDS, COUNT = types.data, types.random, types.words, types.whole(0)
local TEXT = types.any("string")
local CREATURE, ENTITY, PLACE, PLAYER = common.CREATURE, common.ENTITY, common.PLACE, common.PLAYER
local RUN, TILE, TILES = common.RUN, common.TILE, common.TILES

---Only a creature can become a monster, and a creature can become nothing else.
---@type FieldType
local KIND = {
    take = nameOf("entity").take,
    set = function(entity, _, kind)
        local isMonster = registry:entry("monster", kind) ~= nil
        if entity.category == "player" or isMonster ~= (entity.category == "monster") then
            error(("%s cannot become '%s'"):format(entity:theName(), kind), 0)
        end
        entity.kind = kind
    end,
}

---On anything that cannot be picked up, a mod may mean something else by it.
---@type FieldType
local AMOUNT = {
    set = function(entity, name, amount)
        local isPile = entity.category == "item" or entity.kind == campaign.get().money
        entity.amount = isPile and amount and expect.whole(amount, name, 0) or amount
    end,
}

---@type FieldType
local GOLD = {
    set = function(player, name, amount)
        figures.set(player, name, amount, 0)
    end,
}

---@param type FieldType
---@param set fun(subject: any, taken: any)
---@return FieldType
local function setBy(type, set)
    local function setField(subject, _, taken)
        set(subject, taken)
    end
    return { get = type.get, take = type.take, set = setField }
end

---@param type FieldType
---@return FieldType type of a field that gives a monster something to do
local function stirring(type)
    local function set(monster, name, taken)
        monster[name] = taken
        monster:stir()
    end
    return { get = type.get, take = type.take, set = set }
end

---@type FieldType
local LIGHT = {
    get = Entity.glow,
    take = function(given, name)
        return given and math.min(10, expect.whole(given, name, 0)) or nil
    end,
}

declare(Entity, {
    since = sinceApi2("light enchantment destination knock course carry"),
    fields = {
        run = RUN,
        kind = KIND,
        name = WORDS,
        description = WORDS,
        sprite = optional(TEXT),
        glyph = optional(TEXT),
        threat = setBy(optional(TILES), Entity.setThreat),
        light = setBy(LIGHT, Entity.setLight),
        enchantment = optional(types.whole()),
        destination = DATA,
        amount = AMOUNT,
        holds = DATA,
        item = DATA,
        price = DATA,
    },
    methods = {
        tile = {},
        rangeTo = { ENTITY, isPlain = true },
        isLit = {},
        is = { DATA },
        definition = { isPlain = true },
        theName = {},
        threaten = { optional(TILES) },
        knock = function(entity, direction, by)
            return shoves.knock(entity, direction, by and ENTITY.take(by, "knock"))
        end,
        course = function(entity, direction)
            local course = shoves.course(entity, direction)
            return course
                and {
                    tiles = EACH(course.tiles),
                    obstacle = facade.show(course.obstacle),
                    marks = EACH(
                        shoves.marksFrom(entity, course.tiles[#course.tiles] or entity:tile()) or {}
                    ),
                }
        end,
        carry = function(entity, tile)
            shoves.carry(entity, TILE.take(tile, "carry"))
        end,
        exists = {},
        remove = {},
    },
})

declare(
    Thing,
    { extends = Entity, beforeWrite = Entity.willChange, methods = { attracts = { PLAYER } } }
)

declare(Creature, {
    extends = Entity,
    since = sinceApi2("pace isUnaware resist"),
    fields = {
        sheet = types.record(CharacterSheet, "a sheet"),
        statuses = stirring(
            optional(types.collection("statuses", types.record(records.StatusState, "a table")))
        ),
    },
    methods = {
        stat = { DATA, isPlain = true },
        step = { TILE },
        canStep = { TILE },
        canReach = { ENTITY },
        shove = { TILE },
        isStopped = { DATA },
        isFriendly = {},
        attack = { CREATURE },
        pace = {},
        resist = { types.whole(0), TEXT, isPlain = true },
        isUnaware = {},
        hurt = function(creature, damage, cause, damageType, source)
            if facade.author().api == 1 then
                return creature:suffer(damage, cause, { isAside = true })
            end
            damageType = damageType and TEXT.take(damageType, "a type of damage")
            source = source and ENTITY.take(source, "a source of damage")
            creature:hurt(damage, cause, damageType, source)
        end,
        heal = { DATA },
        addStatus = { DATA, DATA },
        hasStatus = { DATA },
        removeStatus = { DATA },
        opensDoors = {},
        carries = { DATA },
        wears = { DATA },
    },
})

declare(Monster, {
    extends = Creature,
    since = sinceApi2("awareness lastKnown sees"),
    fields = {
        strategy = nameOf("strategy"),
        random = RANDOM,
        spotted = DATA,
        awareness = stirring(types.oneOf("wandering", "searching", "aware")),
        lastKnown = optional(TILE),
    },
    methods = { setStrategy = { DATA }, overlooksPlayer = {}, sees = { ENTITY } },
})

declare(Player, {
    extends = Creature,
    since = sinceApi2(
        "lamp oil isExposed knownThings"
            .. " adjust learn knows lessons abilities turnsUntil recharge invoke"
    ),
    fields = {
        gold = GOLD,
        inventory = types.object(Inventory, "an inventory"),
        lamp = types.oneOf("bright", "low", "shuttered"),
        oil = COUNT,
    },
    methods = {
        receive = { DATA, DATA },
        monstersInSight = { gives = EACH },
        monstersBeside = { gives = EACH },
        threatenedTiles = { gives = EACH },
        lightRadius = {},
        isExposed = {},
        knownThings = { gives = EACH },
        wayToward = { types.collection("places", PLACE), DATA },
        frontier = { gives = EACH },
        adjust = Player.adjust,
        learn = { DATA },
        knows = { DATA },
        lessons = {},
        abilities = {},
        turnsUntil = { DATA },
        recharge = { DATA },
        invoke = { DATA, optional(TILE) },
    },
})
