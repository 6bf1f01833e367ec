-- The rules name no content. Whatever they need of it, the campaign names for them.
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local printable = require("engine.base.printable")
local registry = require("games.dungeon.rules.registry")
local template = require("engine.base.template")

local campaign = {}

local registered = registry:entriesOf("campaign")

---@return CampaignDefinition
function campaign.get()
    return (registered[1] or error("no script registers a campaign", 0)).members
end

-- Words are no part of the state, so they need not be told which run they are for.
local protagonist

---@param hero? string who `{hero}` is from now on; by default, the campaign's own
function campaign.cast(hero)
    protagonist = hero
end

---@return HeroDefinition hero that of the run that was last opened or played
function campaign.hero()
    return registry:get("hero", protagonist or campaign.get().hero)
end

---@return integer rank that of the hardest challenge
function campaign.hardestChallenge()
    local rank = 0
    for _, challenge in ipairs(registry:all("challenge")) do
        rank = math.max(rank, challenge.rank)
    end
    return rank
end

---@param rank integer
---@return ChallengeDefinition[] challenges all that are no harder, the easiest first
function campaign.challengesUpTo(rank)
    local challenges = lists.filter(registry:all("challenge"), function(challenge)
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
