-- Makes up where a trial is set, and who plays it: a few cells, a vault or a whole level.
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local registry = require("games.dungeon.rules.registry")

local settings = {}

local SIZES =
    { { 3, 1 }, { 4, 1 }, { 6, 1 }, { 3, 2 }, { 4, 2 }, { 3, 3 }, { 4, 3 }, { 5, 3 }, { 7, 5 } }
local ROCK_SHARE, SPOT_RANGE = 0.08, 3
-- A whole level costs as much as dozens of small trials, so it is rare unless the aim is near one.
local LEVEL_WEIGHT, VAULT_WEIGHT, AIMED_LEVEL_WEIGHT, AIMED_VAULT_WEIGHT = 0.015, 0.01, 0.08, 1

---@param taste Taste
---@return Entry?
function settings.sidePlace(taste)
    local favourite = taste:favourite("place")
    if favourite and favourite.value.side then
        return favourite
    end
    return taste.random:pick(lists.filter(campaign.repertory():turningUp("place"), function(entry)
        return entry.value.side
    end))
end

---@param taste Taste
---@param kind string
---@return Entry? entry one that is near the aim
local function aimedAt(taste, kind)
    return taste.random:pick(taste.near.byKind[kind] or {})
end

---@param id string a campaign
---@return string? id nil if a test need not name it, because there is no other
function settings.campaignOption(id)
    return registry:entriesOf("campaign")[2] and id or nil
end

---@param random Random
---@return table<string, string>? options by setting
local function anySettings(random)
    local options = {}
    for _, setting in ipairs(campaign.inForce("setting")) do
        options[setting.id] = setting.options[random:between(1, #setting.options)]
    end
    return next(options) and options or nil
end

---@param taste Taste
---@return ScenarioOptions
local function anyOptions(taste)
    local random = taste.random
    local challenge = aimedAt(taste, "challenge") or random:chance(0.15) and taste:pick("challenge")
    return {
        seed = random:between(1, 999),
        depth = taste:number(1, numbers.lastDepth),
        mode = random:chance(0.15) and "iron" or nil,
        hero = random:chance(0.6) and assert(taste:pick("hero")).id or nil,
        challenge = challenge and challenge.value.rank or nil,
        campaign = settings.campaignOption(campaign.usual()),
        settings = anySettings(random),
    }
end

---@param case DungeonCase
---@param random Random
local function drawFloor(case, random)
    local width, height = table.unpack(random:pick(SIZES))
    if random:chance(0.25) then
        width, height = height, width
    end
    case.cells = {}
    for index = 0, width * height - 1 do
        local isRock = index > 0 and math.min(width, height) > 1 and random:chance(ROCK_SHARE)
        case.cells[#case.cells + 1] = not isRock
                and { x = index % width, y = index // width, room = 1 }
            or nil
    end
    case.hero, case.spots = random:pick(case.cells), case.cells
end

---It keeps to the depths that its layout and place are for.
---@param options ScenarioOptions
---@param taste Taste
local function chooseLevel(options, taste)
    local random = taste.random
    local place = random:chance(0.7) and taste:favourite("place")
        or random:chance(0.3) and taste:pick("place")
    local layout = not (place and place.value.layout)
        and random:chance(0.7)
        and taste:favourite("layout")
    local depths = layout and layout.value.depths or place and place.value.depths
    options.place, options.layout = place and place.id or nil, layout and layout.id or nil
    options.depth = depths and math.min(numbers.lastDepth, random:between(depths[1], depths[2]))
        or options.depth
    if place and layout and not (layout.value.depths and place.value.depths) then
        options.place = nil
    end
end

-- By what is near an aim, the vaults that it is about.
local vaultsByMentions = setmetatable({}, { __mode = "k" })

---@param vault Entry
---@param mentions Mentions
---@return boolean whether it is named there, or holds something there that turns up nowhere else
local function isAbout(vault, mentions)
    for _, meaning in pairs(vault.value.legend) do
        local name = type(meaning) == "string" and meaning or meaning[1]
        local held = registry:resolve("entity", name, vault.mod)
        if held and not held.value.depths and lists.indexOf(mentions.entries, held) then
            return true
        end
    end
    return lists.indexOf(mentions.entries, vault) ~= nil
end

---@param mentions Mentions
---@return Entry[]
local function vaultsFor(mentions)
    vaultsByMentions[mentions] = vaultsByMentions[mentions]
        or lists.filter(campaign.repertory():turningUp("vault"), function(vault)
            return isAbout(vault, mentions)
        end)
    return vaultsByMentions[mentions]
end

---@param taste Taste
---@return DungeonCase case with no parts; unless it is drawn, the hero is yet to be placed
function settings.invent(taste)
    local random, byKind = taste.random, taste.near.byKind
    local case = { options = anyOptions(taste), parts = {}, steps = {} }
    local vaults = vaultsFor(taste.near)
    local isLevelAimedAt = byKind.layout or byKind.place or byKind.furnisher
    local scale = taste:weigh({
        { 1, "picture" },
        {
            byKind.vault and AIMED_VAULT_WEIGHT
                or vaults[1] and AIMED_VAULT_WEIGHT / 3
                or VAULT_WEIGHT,
            "vault",
        },
        { isLevelAimedAt and AIMED_LEVEL_WEIGHT or LEVEL_WEIGHT, "level" },
    })
    if scale == "level" then
        chooseLevel(case.options, taste)
        return case
    end
    case.options.unaware, case.options.lamp = random:chance(0.3) or nil, random:chance(0.5) or nil
    local vault = scale == "vault"
        and (aimedAt(taste, "vault") or random:pick(vaults) or taste:pick("vault"))
    if vault then
        local depths = vault.value.depths
        case.options.vault = vault.id
        case.options.depth =
            math.min(math.max(1, numbers.lastDepth - 1), depths and depths[1] or case.options.depth)
    else
        drawFloor(case, random)
    end
    return case
end

---Puts the hero beside something of interest, and notes the free floor round her.
---@param case DungeonCase
---@param run GameRunner as that case begins
---@param taste Taste
function settings.standIn(case, run, taste)
    local random, level = taste.random, run.level
    local favourites = lists.filter(level:entities(), function(entity)
        return lists.indexOf(taste.wide.entries, registry:entry("entity", entity.kind))
    end)
    local landmark = random:pick(favourites) or random:pick(level:entities())
    local here = random:chance(0.7) and level:freeTileNear(landmark:tile()) or run.player:tile()
    case.hero, case.spots = { x = here.x, y = here.y }, {}
    for _, tile in ipairs(here:spread(SPOT_RANGE)) do
        case.spots[#case.spots + 1] = tile:isEmpty() and { x = tile.x, y = tile.y } or nil
    end
end

return settings
