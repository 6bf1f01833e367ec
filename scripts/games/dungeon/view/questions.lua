-- The screens on which one card is picked: a choice, an ability, a hero, a challenge or a campaign.
local CardScreen = require("games.dungeon.view.CardScreen")
local aims = require("games.dungeon.view.aims")
local belongings = require("games.dungeon.view.belongings")
local campaign = require("games.dungeon.rules.campaign")
local keys = require("games.dungeon.view.keys")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local sprites = require("games.dungeon.view.sprites")
local texts = require("engine.base.texts")

local questions = {}

-- A key that comes sooner than this was pressed before the choice could be seen.
local SECONDS_TO_NOTICE = 0.5

---@param app App
---@param meaning string
---@return fun()
local function commanding(app, meaning)
    return function()
        app:command(meaning)
    end
end

---It blocks nothing: any other command puts it off.
---@param app App
---@param play PlayScreen
---@return Screen? screen nil if no choice is waiting
function questions.choice(app, play)
    local question = play.session.run.choices:current()
    if not question then
        return nil
    end
    local cards, openedAt = {}, ElapsedTime
    for number, option in ipairs(question.options) do
        local kind = option.item and registry:get("entity", option.item)
        cards[number] = {
            title = option.label,
            details = belongings.option(option, play.session.run.player),
            sprite = option.sprite or kind and sprites.ofKind(kind),
            action = commanding(app, "choose " .. number),
        }
    end
    local screen = CardScreen(app, question.prompt, cards)
    screen.leaving = "Later"
    function screen.otherwise(meaning)
        if meaning == "choose" then
            app:close()
        elseif ElapsedTime - openedAt >= SECONDS_TO_NOTICE and not meaning:find("^slot") then
            app:command(meaning)
        end
    end
    return screen
end

---A pad has no button to spare for shutting a door, so that is offered here too.
---@param app App
---@param play PlayScreen
---@return Card[]
function questions.abilityCards(app, play)
    local run = play.session.run
    local cards = lists.map(belongings.abilities(run.player), function(note)
        return {
            title = note.name,
            details = note.description,
            sprite = note.sprite,
            aside = note.turns > 0 and "in " .. texts.counted(note.turns, "turn") or "ready",
            preference = (note.turns == 0 and 2 or 0) + (note.id == play.lastAbility and 1 or 0),
            action = commanding(app, "ready " .. note.id),
        }
    end)
    if not keys.labelFor("shut") and next(aims.allRound(run, "shut")) then
        local shut = { title = "Shut the door", details = "", sprite = "icon_shut" }
        shut.action = commanding(app, "shut")
        table.insert(cards, shut)
    end
    return cards
end

---It opens on one that is ready, and if it can, the one that she used last.
---@param app App
---@param cards Card[]
---@return Screen
function questions.abilities(app, cards)
    local screen = CardScreen(app, "Abilities and tools", cards)
    local likeliest = lists.least(cards, function(card)
        return -(card.preference or 0)
    end)
    screen.chosen = lists.indexOf(cards, likeliest)
    function screen.otherwise(meaning)
        if meaning == "ability" then
            screen:press("confirm")
        elseif not meaning:find("^slot") then
            app:command(meaning)
        end
    end
    return screen
end

---@param app App
---@param hardest integer
---@param done fun()
---@return Screen
local function challenges(app, hardest, done)
    local function card(rank, title, details, sprite)
        local function action()
            app.outset.challenge = rank
            done()
        end
        return { title = title, details = details, sprite = sprite, action = action }
    end
    local cards, chosen = { card(0, "No challenge", "", sprites.ofGoal()) }, 1
    for _, challenge in ipairs(campaign.challengesUpTo(hardest)) do
        local details = belongings.trait(challenge)
        table.insert(
            cards,
            card(challenge.rank, challenge.name, details, sprites.ofKind(challenge))
        )
        cards[#cards].aside = "challenge " .. challenge.rank
        chosen = challenge.rank == app.outset.challenge and #cards or chosen
    end
    local heading = "How hard? Each challenge comes with all above it, and a win opens the next."
    local screen = CardScreen(app, heading, cards)
    screen.chosen = chosen
    return screen
end

---@param hero HeroDefinition
---@return string
local function introductionOf(hero)
    local ability = hero.ability and registry:get("ability", hero.ability)
    local knack = ability
        and ("\n%s: %s"):format(texts.capitalised(ability.name), ability.description)
    return campaign.wordsAbout(hero, hero.description .. (knack or ""))
end

---Sets `app.outset`. A challenge is asked for only once one has been earned.
---@param app App
---@param done fun()
---@return Screen
function questions.hero(app, done)
    local heroes = campaign.heroes()
    local hardest = math.max(app.chronicle:challengeEarned(), app.outset.challenge or 0)
    local cards = lists.map(heroes, function(hero)
        local function action()
            app.outset.hero = hero.id
            if campaign.challengesUpTo(hardest)[1] then
                return app:open(challenges(app, hardest, done))
            end
            done()
        end
        local details = introductionOf(hero)
        return { title = hero.name, details = details, sprite = hero.sprite, action = action }
    end)
    local screen = CardScreen(app, "Who sets out?", cards)
    screen.chosen = lists.indexOf(heroes, campaign.hero())
    return screen
end

---@param app App
---@return Screen
function questions.campaign(app)
    local all, cards = registry:all("campaign"), {}
    for index, offered in ipairs(all) do
        campaign.cast(offered.id)
        cards[index] = {
            title = offered.title or offered.name,
            details = campaign.words(offered.motto or offered.description),
            sprite = campaign.hero().sprite,
            action = function()
                app:turnTo(offered.id)
                app:showTitle()
            end,
        }
    end
    campaign.cast(app.outset.campaign, app.outset.hero)
    local screen = CardScreen(app, "Which game?", cards)
    screen.chosen = lists.indexOf(all, registry:get("campaign", app.outset.campaign))
    return screen
end

return questions
