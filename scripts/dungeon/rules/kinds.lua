-- Every kind of content, and its fields. docs/reference.md says what they mean.
local Connection = require("dungeon.rules.Connection")
local Strategy = require("dungeon.rules.Strategy")
local lists = require("lib.lists")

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
    fields = { strength = BONUS, speed = BONUS, armour = BONUS, light = BONUS, stealth = BONUS },
}
local FLAG = { type = "boolean", default = false }
local SOUND = { type = "string", refers = "sound" }

---@param default number
---@return Field
local function share(default)
    return { type = "number", default = default, low = 0, high = 1 }
end

---@param ownFields table<string, Field>
---@return Kind
local function entityKind(ownFields)
    local fields = lists.copy(ownFields)
    fields.name = REQUIRED_TEXT
    fields.description = { type = "string", default = "" }
    fields.sprite = SPRITE
    fields.glyph = { type = "glyph" }
    fields.tags = { type = "list", each = TEXT, default = {} }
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
    ai = { type = "string", refers = "ai", default = "instinct" },
    pack = { type = "range", default = { 1, 1 }, low = 1, high = 100 },
    friendly = FLAG,
    rooted = FLAG,
    opensDoors = FLAG,
    verbs = { type = "list", each = TEXT, default = {} },
    attackSound = SOUND,
    deathSound = SOUND,
})

kinds.item = entityKind({
    slot = TEXT,
    bonus = BONUSES,
    durability = { type = "integer", low = 1 },
    use = ACTION,
    throw = ACTION,
    price = { type = "integer", low = 1 },
})

kinds.thing = entityKind({
    obstacle = { type = "string", oneOf = { "solid", "hazard", "exit" } },
    flat = FLAG,
    needs = { type = "string", refers = "item" },
    attracts = { type = "predicate", default = false },
})

kinds.terrain = entityKind({
    obstacle = { type = "string", oneOf = { "hazard" } },
    flat = { type = "boolean", default = true },
    attracts = { type = "predicate", default = false },
    enter = ACTION,
    stay = ACTION,
})

kinds.ai = { fields = { think = ACTION, notice = ACTION } }

kinds.status = {
    fields = {
        name = REQUIRED_TEXT,
        description = { type = "string", default = "" },
        badge = SPRITE,
        harmful = FLAG,
        stops = { type = "string", oneOf = { "moving", "acting" } },
        affects = ACTION,
        bonus = BONUSES,
        start = ACTION,
        tick = ACTION,
        finish = ACTION,
    },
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
        depths = DEPTHS,
        frequency = FREQUENCY,
        furnish = ACTION,
    },
}

kinds.sprite = { fields = { file = REQUIRED_TEXT } }

kinds.strategy = { base = Strategy }
kinds.connection = { base = Connection }

kinds.interaction = {
    fields = {
        resident = REQUIRED_TEXT,
        mover = REQUIRED_TEXT,
        allows = { type = "predicate", default = true },
        bump = ACTION,
        enter = ACTION,
        stay = ACTION,
    },
}

kinds.layout = {
    fields = {
        name = REQUIRED_TEXT,
        depths = DEPTHS,
        frequency = FREQUENCY,
        theme = { type = "string", refers = "theme", default = "cellar", otherwise = "cellar" },
        size = ACTION,
        build = REQUIRED_ACTION,
        turning = share(0),
        wander = { type = "number", default = 0, low = 0, high = 0.8 },
        loops = { type = "integer", default = 2, low = 0 },
        openness = share(0.3),
        doors = share(0.5),
    },
}

kinds.furnisher = {
    fields = { order = { type = "integer", required = true }, furnish = REQUIRED_ACTION },
}

kinds.command = {
    fields = { help = REQUIRED_TEXT, usage = TEXT, key = TEXT, perform = ACTION, plan = ACTION },
}

kinds.listener = {
    fields = { event = REQUIRED_TEXT, handle = REQUIRED_ACTION },
}

kinds.theme = {
    fields = {
        floors = {
            type = "list",
            each = TEXT,
            fewest = 1,
            most = 16,
            required = true,
            refers = "sprite",
            otherwise = "missing",
        },
        wall = REQUIRED_SPRITE,
        rock = REQUIRED_SPRITE,
        thinWallAcross = REQUIRED_SPRITE,
        thinWallAlong = REQUIRED_SPRITE,
    },
}

kinds.sound = require("lib.soundKind")

return kinds
