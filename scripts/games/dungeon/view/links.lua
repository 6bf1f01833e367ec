-- A run as the query of a page's address: `?seed=N&hero=NAME&mode=iron`.
local Menu = require("engine.ui.Menu")
local MenuScreen = require("engine.ui.MenuScreen")
local campaign = require("games.dungeon.rules.campaign")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local page = require("engine.page")
local printable = require("engine.base.printable")

local links = {}

local LONGEST_VALUE = 80

---@param run GameRunner
function links.copy(run)
    local query = ("seed=%d&hero=%s&mode=%s"):format(run.seed, run.hero, run.mode)
    if run.challenge > 0 then
        query = query .. "&challenge=" .. run.challenge
    end
    if run.campaignId ~= campaign.usual() then
        query = query .. "&campaign=" .. run.campaignId
    end
    page.copyLink(query)
end

---@return table<string, string>
local function takeQuery()
    local words, query = page.takeQuery(), {}
    for index = 1, #words, 2 do
        query[words[index]] = words[index + 1]:gsub("%s+", " "):sub(1, LONGEST_VALUE)
    end
    return query
end

---@param digits string
---@return integer?
local function wholeNumber(digits)
    return digits:find("^%d+$") and math.tointeger(tonumber(digits)) or nil
end

---@param query table<string, string>
---@return Outset? outset
---@return string? complaint
local function outsetOf(query)
    local seed, mode = wholeNumber(query.seed), (query.mode or "story"):lower()
    local challenge = wholeNumber(query.challenge or "0")
    local hero = query.hero
        and (library:find("hero", query.hero) or library:find("hero", query.hero:lower()))
    if not seed then
        return nil, ("Its seed, '%s', is not a whole number."):format(query.seed)
    elseif mode ~= "story" and mode ~= "iron" then
        return nil, ("Its mode, '%s', is neither story nor iron."):format(query.mode)
    elseif query.hero and not (hero and lists.indexOf(campaign.heroes(), hero.value)) then
        return nil, ("This game has no hero '%s'."):format(query.hero)
    elseif not challenge or challenge > campaign.hardestChallenge() then
        return nil, ("This game has no challenge '%s'."):format(query.challenge)
    end
    return { seed = seed, mode = mode, hero = hero and hero.id, challenge = challenge }
end

---@param app App
---@param query table<string, string>
---@return Outset? outset
---@return string? complaint
local function turnToRun(app, query)
    local named = query.campaign and library:find("campaign", query.campaign)
    if query.campaign and not named then
        return nil, ("It needs the campaign '%s'. Add that mod first."):format(query.campaign)
    end
    app:turnTo(named and named.id or campaign.usual())
    app:showTitle()
    return outsetOf(query)
end

---@param outset Outset
---@return string
local function describe(outset)
    local hero = outset.hero and library:find("hero", outset.hero).value or campaign.heroes()[1]
    return ("Seed %d, as %s, in %s mode%s. Your other runs stay as they are."):format(
        outset.seed,
        hero.name,
        outset.mode,
        outset.challenge > 0 and ", at challenge " .. outset.challenge or ""
    )
end

---Asks whether to start the run that the page's address names, if it names one.
---@param app App
function links.offer(app)
    local query = takeQuery()
    if not query.seed then
        return
    end
    local outset, complaint = turnToRun(app, query)
    local choices = { Menu.choice(outset and "Not now" or "Close", app, "close") }
    if outset then
        table.insert(choices, 1, Menu.choice("Start this run", app, "startRun", outset))
    end
    local screen = MenuScreen(app, outset and "A shared run" or "A faulty link", choices)
    screen.words = outset and describe(outset) or printable(complaint --[[@as string]])
    app:open(screen)
end

return links
