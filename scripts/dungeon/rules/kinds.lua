-- Every kind of content, and its fields. docs/content.md says what they mean.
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
    fields.sprite = TEXT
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
    opensDoors = { type = "boolean", default = false },
    verbs = { type = "list", each = TEXT, default = {} },
    attackSound = SOUND,
    deathSound = SOUND,
})

kinds.item = entityKind({
    slot = TEXT,
    bonus = {
        type = "table",
        default = {},
        fields = { strength = BONUS, speed = BONUS, armour = BONUS },
    },
    durability = { type = "integer", low = 1 },
    use = ACTION,
})

kinds.thing = entityKind({
    obstacle = { type = "string", oneOf = { "solid", "hazard", "exit" } },
    flat = { type = "boolean", default = false },
    needs = { type = "string", refers = "item" },
    attracts = { type = "predicate", default = false },
})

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
        theme = { type = "string", refers = "theme", default = "cellar" },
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
    fields = { help = REQUIRED_TEXT, usage = TEXT, perform = ACTION, plan = ACTION },
}

kinds.listener = {
    fields = { event = REQUIRED_TEXT, handle = REQUIRED_ACTION },
}

kinds.theme = {
    fields = {
        floors = { type = "list", each = TEXT, required = true },
        wall = REQUIRED_TEXT,
        rock = REQUIRED_TEXT,
        thinWallAcross = REQUIRED_TEXT,
        thinWallAlong = REQUIRED_TEXT,
    },
}

local PITCH = { type = "number", low = 1, high = 20000 }
local NOTE = {
    wave = { type = "string", oneOf = { "sine", "triangle", "square", "saw", "noise" } },
    start = { type = "number", low = 0, high = 5 },
    length = { type = "number", required = true, low = 0.001, high = 5 },
    pitch = { type = "number", required = true, low = PITCH.low, high = PITCH.high },
    slideTo = PITCH,
    volume = share(0.25),
}

kinds.sound = {
    fields = {
        notes = { type = "list", required = true, each = { type = "table", fields = NOTE } },
    },
}

return kinds
