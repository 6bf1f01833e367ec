-- Every kind of content, and its fields. docs/reference.md says what they mean.
local Connection = require("games.dungeon.rules.Connection")
local Strategy = require("games.dungeon.rules.Strategy")
local audioKinds = require("engine.mods.audioKinds")
local lists = require("engine.base.lists")

local TEXT = { type = "string" }
local REQUIRED_TEXT = { type = "string", required = true }
local ACTION = { type = "function" }
local REQUIRED_ACTION = { type = "function", required = true }
local STAT_RANGE = { type = "range", required = true, low = 1, high = 1000000 }
local BONUS = { type = "integer", default = 0 }
local DEPTHS = { type = "range", low = 1 }
local FREQUENCY = { type = "integer", default = 10, low = 0 }
local SPRITE = { type = "string", refers = "sprite", otherwise = "missing" }
local REQUIRED_SPRITE =
    { type = "string", required = true, refers = "sprite", otherwise = "missing" }
local BONUSES = {
    type = "table",
    default = {},
    fields = {
        strength = BONUS,
        speed = BONUS,
        armour = BONUS,
        light = BONUS,
        stealth = BONUS,
        noise = BONUS,
        pace = BONUS,
    },
}
local FLAG = { type = "boolean", default = false }
local TAGS = { type = "list", each = TEXT, default = {} }
local RESISTANCES = { type = "table", default = {} }
local LIGHT = { type = "integer", default = 0, low = 0, high = 10 }
local CHANNEL = { type = "integer", low = 0, high = 255 }
local COLOR = { type = "list", each = CHANNEL, fewest = 3, most = 3, default = { 255, 190, 120 } }
local HOOKS = { type = "functions", default = {} }
local SOUND = { type = "string", refers = "sound" }
local MUSIC = { type = "string", refers = "music" }

---@param most integer
---@param isRequired? boolean
---@return Field
local function sprites(most, isRequired)
    local field = { type = "list", each = TEXT, fewest = 1, most = most, required = isRequired }
    field.refers, field.otherwise = "sprite", "missing"
    return field
end

---@param default number
---@return Field
local function share(default)
    return { type = "number", default = default, low = 0, high = 1 }
end

---@param kind string
---@return Field field which names content of that kind; by default, as its mod's campaign does
local function usually(kind)
    local function fallback(registry, entry)
        local campaigns = registry:entriesOf("campaign")
        local own = lists.find(campaigns, function(campaign)
            return campaign.mod == entry.mod
        end)
        return (own or campaigns[1]).members[kind]
    end
    return { type = "string", refers = kind, fallback = fallback }
end

---@param kind string
---@return Field
local function required(kind)
    return { type = "string", required = true, refers = kind }
end

---@param fields table<string, Field>
---@return table<string, Field> fields with those that make a trait
local function asTrait(fields)
    fields.bonus, fields.on, fields.adjust = BONUSES, HOOKS, HOOKS
    fields.ability = { type = "string", refers = "ability" }
    return fields
end

---@param ownFields table<string, Field>
---@return Kind kind of trait that lasts for the rest of the run
local function lastingKind(ownFields)
    local fields = asTrait(lists.copy(ownFields))
    fields.name, fields.description = REQUIRED_TEXT, fields.description or REQUIRED_TEXT
    fields.sprite, fields.resists, fields.start = fields.sprite or SPRITE, RESISTANCES, ACTION
    return { fields = fields }
end

---@param ownFields table<string, Field>
---@return Kind
local function entityKind(ownFields)
    local fields = lists.copy(ownFields)
    fields.name = REQUIRED_TEXT
    fields.description = { type = "string", default = "" }
    fields.sprite = SPRITE
    fields.glyph = { type = "glyph" }
    fields.tags = TAGS
    fields.light = LIGHT
    fields.color = COLOR
    fields.depths = DEPTHS
    fields.frequency = FREQUENCY
    return { family = "entity", fields = fields }
end

---@type table<string, Kind>
local kinds = {}

kinds.monster = entityKind({
    health = STAT_RANGE,
    strength = STAT_RANGE,
    speed = STAT_RANGE,
    armour = { type = "integer", default = 0, low = 0 },
    strategy = { type = "string", refers = "strategy" },
    ai = usually("ai"),
    pack = { type = "range", default = { 1, 1 }, low = 1, high = 100 },
    friendly = FLAG,
    rooted = FLAG,
    fearless = FLAG,
    pace = { type = "integer", default = 100, low = 25, high = 400 },
    sight = { type = "integer", low = 0, high = 30 },
    hearing = { type = "integer", default = 0, low = -30, high = 15 },
    scent = { type = "integer", default = 0, low = 0 },
    resists = RESISTANCES,
    lurks = { type = "predicate", default = false },
    opensDoors = FLAG,
    verbs = { type = "list", each = TEXT, default = {} },
    attackSound = SOUND,
    deathSound = SOUND,
})

kinds.item = entityKind(asTrait({
    slot = TEXT,
    enchanted = BONUSES,
    strike = ACTION,
    durability = { type = "integer", low = 1 },
    use = ACTION,
    throw = ACTION,
    area = ACTION,
    resists = RESISTANCES,
    price = { type = "integer", low = 1 },
}))

kinds.thing = entityKind({
    obstacle = { type = "string", oneOf = { "solid", "hazard", "exit" } },
    flat = FLAG,
    rolls = FLAG,
    consumed = ACTION,
    needs = { type = "string", refers = "item" },
    attracts = { type = "predicate", default = false },
    harms = ACTION,
})

kinds.terrain = entityKind({
    obstacle = { type = "string", oneOf = { "hazard" } },
    flat = { type = "boolean", default = true },
    attracts = { type = "predicate", default = false },
    harms = ACTION,
    enter = ACTION,
    stay = ACTION,
    consumed = ACTION,
})

kinds.element = {
    fields = {
        name = REQUIRED_TEXT,
        description = { type = "string", default = "" },
        sprite = SPRITE,
        glyph = { type = "glyph" },
        tags = TAGS,
        depths = DEPTHS,
        frequency = FREQUENCY,
        amount = { type = "integer", default = 10, low = 1, high = 255 },
        spread = { type = "integer", default = 0, low = 0, high = 100 },
        settles = { type = "integer", default = 0, low = 0, high = 255 },
        fade = { type = "integer", default = 0, low = 0, high = 255 },
        cloud = FLAG,
        opaque = FLAG,
        invisible = FLAG,
        light = LIGHT,
        color = COLOR,
        slippery = { type = "predicate", default = false },
        hazard = FLAG,
        harms = ACTION,
        touch = ACTION,
        standIns = TAGS,
    },
}

kinds.reaction = {
    fields = {
        agent = required("element"),
        target = required("element"),
        beside = FLAG,
        chains = FLAG,
        keepsTarget = FLAG,
        spendsAgent = FLAG,
        makes = { type = "table", default = {} },
        happen = ACTION,
    },
}

kinds.place = {
    fields = {
        name = TEXT,
        promise = TEXT,
        tags = TAGS,
        depths = DEPTHS,
        frequency = FREQUENCY,
        side = FLAG,
        entrance = { type = "string", refers = "thing" },
        danger = { type = "integer", default = 0, low = 0 },
        layout = { type = "string", refers = "layout" },
        vault = { type = "string", refers = "vault" },
        music = MUSIC,
        leadsTo = { type = "list", each = TEXT, fewest = 1, most = 4, refers = "place" },
        order = { type = "integer", default = 50 },
        furnish = ACTION,
    },
}

kinds.ai = { fields = { think = ACTION, notice = ACTION } }

kinds.status = {
    fields = asTrait({
        name = REQUIRED_TEXT,
        description = { type = "string", default = "" },
        badge = SPRITE,
        harmful = FLAG,
        stops = { type = "string", oneOf = { "moving", "acting" } },
        anchors = FLAG,
        affects = ACTION,
        start = ACTION,
        tick = ACTION,
        finish = ACTION,
    }),
}

kinds.quest = {
    fields = {
        name = REQUIRED_TEXT,
        description = REQUIRED_TEXT,
        start = ACTION,
        progress = ACTION,
        notice = ACTION,
        complete = ACTION,
    },
}

kinds.vault = {
    fields = {
        map = REQUIRED_TEXT,
        legend = { type = "table", default = {} },
        arena = FLAG,
        depths = DEPTHS,
        frequency = FREQUENCY,
        furnish = ACTION,
    },
}

kinds.sprite = { fields = { file = REQUIRED_TEXT } }

kinds.strategy = { base = Strategy, baseName = "Strategy", hallmark = "decide" }
kinds.connection = { base = Connection, baseName = "Connection", hallmark = "allows" }

kinds.interaction = {
    fields = {
        resident = REQUIRED_TEXT,
        mover = REQUIRED_TEXT,
        allows = { type = "predicate", default = true },
        bump = ACTION,
        enter = ACTION,
        stay = ACTION,
        crash = ACTION,
    },
}

kinds.layout = {
    ways = { "build", "map", "file" },
    fields = {
        name = REQUIRED_TEXT,
        depths = DEPTHS,
        frequency = FREQUENCY,
        theme = usually("theme"),
        region = TEXT,
        size = ACTION,
        build = ACTION,
        map = TEXT,
        file = { type = "string", isFile = true },
        legend = { type = "table", default = {} },
        furnish = ACTION,
        furnishers = { type = "list", each = TEXT, refers = "furnisher" },
        turning = share(0),
        wander = { type = "number", default = 0, low = 0, high = 0.8 },
        loops = { type = "integer", default = 2, low = 0 },
        openness = share(0.3),
        doors = share(0.5),
    },
}

kinds.furnisher = {
    fields = {
        order = { type = "integer", required = true },
        furnish = REQUIRED_ACTION,
        side = FLAG,
    },
}

kinds.command = {
    fields = {
        help = REQUIRED_TEXT,
        usage = TEXT,
        key = TEXT,
        perform = ACTION,
        plan = ACTION,
        aim = ACTION,
        since = { type = "integer", low = 2 },
    },
}

kinds.listener = {
    fields = { event = REQUIRED_TEXT, handle = REQUIRED_ACTION },
}

kinds.theme = {
    fields = {
        floors = sprites(16, true),
        music = MUSIC,
        wall = REQUIRED_SPRITE,
        rock = REQUIRED_SPRITE,
        thinWallAcross = REQUIRED_SPRITE,
        thinWallAlong = REQUIRED_SPRITE,
    },
}

kinds.sound, kinds.music = audioKinds.sound, audioKinds.music

kinds.meter = {
    fields = {
        name = REQUIRED_TEXT,
        description = { type = "string", default = "" },
        sprite = SPRITE,
        color = COLOR,
        read = REQUIRED_ACTION,
    },
}

kinds.page = {
    fields = {
        name = REQUIRED_TEXT,
        empty = { type = "string", default = "Nothing yet." },
        entries = REQUIRED_ACTION,
    },
}

kinds.setting = {
    fields = {
        name = REQUIRED_TEXT,
        description = { type = "string", default = "" },
        options = { type = "list", each = TEXT, fewest = 2, most = 10, required = true },
    },
}

kinds.animation = {
    fields = {
        sprite = SPRITE,
        frames = sprites(16, true),
        seconds = { type = "number", default = 0.25, low = 0.05, high = 10 },
    },
}

kinds.invariant = require("engine.mods.invariantKind")

kinds.migration = { fields = { version = REQUIRED_TEXT, migrate = REQUIRED_ACTION } }

kinds.hero = lastingKind({
    description = { type = "string", default = "" },
    sprite = REQUIRED_SPRITE,
    glyph = { type = "glyph", default = "@" },
    verbs = { type = "list", each = TEXT, default = {} },
    they = REQUIRED_TEXT,
    them = REQUIRED_TEXT,
    their = REQUIRED_TEXT,
    health = { type = "integer", low = 1 },
    strength = { type = "integer", low = 1 },
    speed = { type = "integer", low = 0 },
})

kinds.lesson = lastingKind({ tags = TAGS, depths = DEPTHS, frequency = FREQUENCY, suits = ACTION })

kinds.challenge = lastingKind({ rank = { type = "integer", required = true, low = 1 } })

kinds.ability = {
    fields = {
        name = REQUIRED_TEXT,
        description = REQUIRED_TEXT,
        sprite = SPRITE,
        recharge = { type = "integer", default = 0, low = 0 },
        range = { type = "integer", low = 1, high = 30 },
        perform = REQUIRED_ACTION,
        area = ACTION,
    },
}

kinds.choice = {
    fields = {
        prompt = { type = "words", required = true },
        options = REQUIRED_ACTION,
        take = REQUIRED_ACTION,
    },
}

kinds.campaign = require("games.dungeon.rules.campaignKind")(kinds)

return kinds
