local campaign = require("games.dungeon.rules.campaign")
local console = require("engine.base.console")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")

---Checks `--hero` and `--challenge` against the content, once that has loaded, and gives
---`--campaign` its full name.
---@param options Options
---@return string? hero in full
return function(options)
    local name, hardest = options.hero, campaign.hardestChallenge()
    local hero = name and (library:find("hero", name) or library:find("hero", name:lower()))
    if name and not hero then
        console.misuse(library.registry:unknown("hero", name))
    elseif hero and not lists.indexOf(campaign.heroes(), hero.value) then
        console.misuse(("%s is no hero of the campaign '%s'"):format(hero.id, campaign.usual()))
    elseif (options.challenge or 0) > hardest then
        console.misuse(("--challenge goes up to %d"):format(hardest))
    end
    options.campaign = campaign.asked
    return hero and hero.id
end
