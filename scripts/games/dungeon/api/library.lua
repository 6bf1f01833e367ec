-- The dungeon's content and mods.
local Library = require("engine.mods.Library")
local Repertory = require("games.dungeon.rules.Repertory")
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")

---Without `--campaign`, a mod that is given with `--mod` asks for its own.
---@param library Library
---@return string? complaint
local function settle(library)
    for _, mod in ipairs(library.mods) do
        Repertory.requirements[mod.manifest.id] = lists.map(mod.manifest.requires, function(needed)
            return needed.id
        end)
    end
    local name = library.choice.campaign
    local named = name
        and (library:find("campaign", name) or library:find("campaign", name:lower()))
    for _, shelved in ipairs(library.shelf.all) do
        local isGiven = not shelved.installedAs and lists.indexOf(library.mods, shelved.mod)
        local home = isGiven and Repertory.homesOf(shelved.mod)[1].id
        campaign.asked = home ~= campaign.first() and home or campaign.asked
    end
    campaign.asked = named and named.id or campaign.asked
    campaign.cast(campaign.usual())
    return name and not named and library.registry:unknown("campaign", name) or nil
end

-- These have a place only in a campaign that they turn up in.
local AT_HOME_ONLY = { "challenge", "layout", "lesson", "place", "quest", "vault" }
local RULES = { "command", "connection", "element", "invariant", "status" }

---@param kind string
---@return Entry[]
local function poolOf(kind)
    local repertory = campaign.repertory()
    local stock = not lists.indexOf(RULES, kind) and repertory:turningUp(kind) or {}
    return (stock[1] or lists.indexOf(AT_HOME_ONLY, kind)) and stock or repertory:inForce(kind)
end

return Library({
    settle = settle,
    poolOf = poolOf,
    game = "dungeon",
    registry = require("games.dungeon.rules.registry"),
    publicCopy = require("games.dungeon.api.publicCopy"),
    addArt = require("games.dungeon.api.art").addAll,
    crossCheck = require("games.dungeon.api.crossCheck"),
    words = function(text, owner)
        campaign.cast(owner.kind == "campaign" and owner.id or Repertory.homesOf(owner.mod)[1].id)
        return owner.kind == "hero" and campaign.wordsAbout(owner.value, text)
            or campaign.words(text)
    end,
    shared = {
        hazards = {},
        instinct = {},
        marks = { takesNames = true },
        shoving = {},
        staging = { takesNames = true },
        tactics = { takesNames = true },
    },
})
