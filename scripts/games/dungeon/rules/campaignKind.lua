-- The fields of a campaign.
local numberFields = require("games.dungeon.rules.numberFields")

local TEXT = { type = "string" }
local REQUIRED_TEXT = { type = "string", required = true }
local ENDING = {
    type = "table",
    required = true,
    fields = { title = REQUIRED_TEXT, summary = REQUIRED_TEXT, epilogue = REQUIRED_TEXT },
}

-- What the rules cannot do without, and the kind of content that each names.
local NEEDS = {
    place = "place",
    money = "thing",
    usualStrategy = "strategy",
    rareStrategy = "strategy",
    ai = "ai",
    theme = "theme",
    opening = "connection",
    wall = "connection",
    hitSound = "sound",
    missSound = "sound",
    deathSound = "sound",
    pickupSound = "sound",
    moneySound = "sound",
}

---@param name string
---@param field Field
---@return Field field which by default is as the first campaign has it
local function inherited(name, field)
    function field.fallback(registry)
        return registry:entriesOf("campaign")[1].members[name]
    end
    return field
end

---@param kinds table<string, Kind>
---@return Field field for names of content, by kind
local function namesByKind(kinds)
    local fields = { campaign = { type = "list", each = TEXT } }
    for kind in pairs(kinds) do
        fields[kind] = kind ~= "sprite" and fields.campaign or nil
    end
    return { type = "table", default = {}, fields = fields }
end

---@param kinds table<string, Kind> all the others
---@return Kind
return function(kinds)
    local fields = {
        name = REQUIRED_TEXT,
        description = REQUIRED_TEXT,
        won = ENDING,
        lost = ENDING,
        sunrise = { type = "boolean", default = false },
        hero = inherited("hero", { type = "string", required = true, refers = "hero" }),
        goal = { type = "string", refers = "thing" },
        title = TEXT,
        motto = TEXT,
        cast = { type = "list", each = TEXT, most = 6, refers = "sprite", otherwise = "missing" },
        music = { type = "string", refers = "music" },
        includes = namesByKind(kinds),
        excludes = namesByKind(kinds),
        numbers = { type = "table", default = {}, fields = numberFields },
        lamp = { type = "boolean", default = true },
        score = { type = "function" },
        perceive = inherited("perceive", { type = "function" }),
        heedlessTag = inherited("heedlessTag", { type = "string" }),
    }
    for name, kind in pairs(NEEDS) do
        fields[name] = inherited(name, { type = "string", refers = kind })
    end
    return { fields = fields }
end
