-- The campaign that is being played. The rules name no content: whatever they need of it, the
-- campaign names for them.
local Repertory = require("games.dungeon.rules.Repertory")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local printable = require("engine.base.printable")
local registry = require("games.dungeon.rules.registry")
local template = require("engine.base.template")

---What a campaign leaves out, it takes from the first.
---@class CastCampaign: CampaignDefinition
---@field id string
---@field perceive fun(monster: Monster): boolean?
---@field usualStrategy string
---@field rareStrategy string
---@field opening string
---@field wall string
---@field missSound string
---@field deathSound string

local campaign = {
    ---The one that the command line asks for, by name or by giving its mod.
    ---@type string?
    asked = nil,
}

local registered = registry:entriesOf("campaign")

-- Those of the run that was last opened or played. Only one run is played at a time.
---@type Entry?, string?
local current, protagonist
---@type Repertory, integer?
local repertory, listedRevision
-- The numbers as they were before that campaign's own took their place.
local displaced = {}

---@return string id of the one that a run is of if its files name none
function campaign.first()
    return (registered[1] or error("no script registers a campaign", 0)).id
end

---@return string id of the one that a new run is of, unless the player chooses another
function campaign.usual()
    return campaign.asked or campaign.first()
end

---@param id string the campaign that the rules and the words are those of from now on
---@param hero? string who `{hero}` is; by default, the campaign's own
function campaign.cast(id, hero)
    protagonist = hero
    if current and current.id == id then
        return
    end
    current = registry:entry("campaign", id) or error(registry:unknown("campaign", id), 0)
    listedRevision = nil
    for name, value in next, displaced do
        numbers[name], displaced[name] = value, nil
    end
    for name, value in next, current.members.numbers do
        numbers[name], displaced[name] = value, numbers[name]
    end
end

---@return CastCampaign
function campaign.get()
    return (current or registry:demand("campaign", campaign.usual())).members
end

---@return Repertory
function campaign.repertory()
    if listedRevision ~= registry.revision then
        local entry = current or registry:demand("campaign", campaign.usual())
        repertory, listedRevision = Repertory(entry), registry.revision
    end
    return repertory
end

---@param entry Entry
---@return any
local function valueOf(entry)
    return entry.value
end

---@param kind string
---@return any[] definitions those that chance or the player may pick
function campaign.turningUp(kind)
    return lists.map(campaign.repertory():turningUp(kind), valueOf)
end

---@param kind string
---@return any[] definitions those that apply unasked
function campaign.inForce(kind)
    return lists.map(campaign.repertory():inForce(kind), valueOf)
end

---@return HeroDefinition[] heroes its own first, unless that turns up anyway
function campaign.heroes()
    local heroes, own = campaign.turningUp("hero"), registry:get("hero", campaign.get().hero)
    return lists.indexOf(heroes, own) and heroes or lists.extend({ own }, heroes)
end

---@return HeroDefinition
function campaign.hero()
    return registry:get("hero", protagonist or campaign.get().hero)
end

---@return integer rank that of the hardest challenge
function campaign.hardestChallenge()
    local rank = 0
    for _, challenge in ipairs(campaign.turningUp("challenge")) do
        rank = math.max(rank, challenge.rank)
    end
    return rank
end

---@param rank integer
---@return ChallengeDefinition[] challenges all that are no harder, the easiest first
function campaign.challengesUpTo(rank)
    local challenges = lists.filter(campaign.turningUp("challenge"), function(challenge)
        return challenge.rank <= rank
    end)
    table.sort(challenges, function(a, b)
        return a.rank < b.rank
    end)
    return challenges
end

local HERO_WORDS = { hero = "name", they = "they", them = "them", their = "their" }

---Makes text from a template, which may also name the hero's words and {lastDepth}.
---@param text string
---@param values? table<string, any> an entity gives its name, as in "the Pink Slime"
---@return string
function campaign.words(text, values)
    local filled = template.fill(text, function(name)
        local value = values and values[name]
        if value == nil and name == "lastDepth" then
            value = numbers.lastDepth
        elseif value == nil then
            return HERO_WORDS[name] and campaign.hero()[HERO_WORDS[name]]
        end
        return type(value) == "table" and value.theName and value:theName() or tostring(value)
    end)
    return printable(filled)
end

---@param hero HeroDefinition whether or not she is the one being played
---@param text string
---@return string
function campaign.wordsAbout(hero, text)
    local values = {}
    for name, field in pairs(HERO_WORDS) do
        values[name] = hero[field]
    end
    return campaign.words(text, values)
end

return campaign
