local Pack = require("games.dungeon.bot.Pack")
local Planner = require("games.dungeon.bot.fight.Planner")
local Restlessness = require("games.dungeon.bot.Restlessness")
local Route = require("games.dungeon.bot.Route")
local Search = require("games.dungeon.bot.Search")
local Stalker = require("games.dungeon.bot.Stalker")
local Wayfarer = require("games.dungeon.bot.Wayfarer")
local random = require("engine.random")

---What the bot remembers of one level.
---@class Visit
---@field mind BotMind
---@field route Route
---@field search Search
---@field wayfarer Wayfarer
---@field restlessness Restlessness
---@field pack Pack
---@field planner Planner
---@field stalker Stalker
---@field whims Random its own dice, so that the game's are untouched
---@field tricks table what it has in mind for a boss
---@field patience integer turns left to wait for a hazard to clear
---@field chase integer turns that it will still spend going after monsters
---@field boss? Spot where she last saw one
---@field isBrowsing? boolean
---@field isTurningAside? boolean
---@field isResting? boolean
---@field isRetreating? boolean
---@overload fun(outlook: Outlook, mind: BotMind): Visit
local Visit = class()

local TURNS_OF_PATIENCE, TURNS_OF_CHASING = 12, 40

function Visit:init(outlook, mind)
    self.mind, self.route, self.search = mind, Route(outlook), Search()
    self.restlessness, self.pack, self.wayfarer = Restlessness(), Pack(), Wayfarer()
    self.planner, self.stalker, self.tricks = Planner(), Stalker(), {}
    self.whims = random.stream(outlook.seed, "bot whims " .. outlook.level)
    self.patience, self.chase = TURNS_OF_PATIENCE, TURNS_OF_CHASING
end

function Visit:renewChase()
    self.chase = TURNS_OF_CHASING
end

---What she has done elsewhere may have changed things here.
function Visit:comeBack()
    self.route:reconsider()
    self.wayfarer:comeBack()
    self:renewChase()
end

---Call this before each command.
---@param outlook Outlook
function Visit:lookRound(outlook)
    self.route:review()
    self.pack:review(outlook)
    self.planner:watch(outlook)
    if self.mind.style.isArtful then
        self.stalker:watch(outlook, outlook:isFit() and not self.route:isUrgent(outlook))
    end
end

return Visit
