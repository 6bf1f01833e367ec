-- The dungeon's content and mods.
local Library = require("engine.mods.Library")
local campaign = require("games.dungeon.rules.campaign")

return Library({
    game = "dungeon",
    registry = require("games.dungeon.rules.registry"),
    publicCopy = require("games.dungeon.api.publicCopy"),
    addArt = require("games.dungeon.api.art").addAll,
    crossCheck = require("games.dungeon.api.crossCheck"),
    words = function(text, owner)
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
