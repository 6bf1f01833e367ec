local Bot = require("games.dungeon.bot.Bot")
local Direction = require("games.dungeon.rules.Direction")
local Outlook = require("games.dungeon.bot.screen.Outlook")
local campaign = require("games.dungeon.rules.campaign")
local commands = require("games.dungeon.rules.run.commands")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")

---Chooses a trial's commands. Each trial has habits of its own, and leaves some out altogether,
---which gets further into odd corners than an even mix does.
---@class Driver
---@field package taste Taste
---@field package random Random
---@field private habits [number, function][]
---@field private left integer commands
---@field package history string[]
---@field private target? Entity
---@field private bot? Bot
---@field private levels integer how many the run had made when the trial began
---@overload fun(taste: Taste, isLarge: boolean): Driver
local Driver = class()

local LENGTHS, LARGE_LENGTHS = { 4, 8, 8, 16, 16, 30, 60 }, { 20, 60, 200 }
local BOT_SHARE, LARGE_BOT_SHARE, MOST_NEW_LEVELS = 0.03, 0.6, 3
local ODD_WORDS = { "0", "1", "2", "-1", "99", "1.5", "north", "nothing" }

---@param run GameRunner
---@return Entity[] entities all but the hero, within a few steps of her
local function entitiesAbout(run)
    local here = run.player:tile()
    local left, bottom = math.max(0, here.x - 6), math.max(0, here.y - 6)
    return lists.filter(
        run.level:entitiesWithin(left, bottom, here.x + 6, here.y + 6),
        function(entity)
            return entity ~= run.player
        end
    )
end

---@package
---@param run GameRunner
---@return string direction more often one in which there is something
function Driver:someDirection(run)
    local here = run.player:tile()
    local busy = lists.filter(here:neighbors(), function(tile)
        return tile:isFloor() and (not tile:isEmpty() or run.level:passageBetween(here, tile))
    end)
    local tile = self.random:chance(0.75) and self.random:pick(busy)
    return tile and here:directionTo(tile) or self.random:pick(Direction).name
end

---@package
---@param run GameRunner
---@return string cell as "X Y"
function Driver:someCell(run)
    local random = self.random
    local entity = random:chance(0.7) and random:pick(entitiesAbout(run))
    local tile = entity and entity:tile()
        or run.player:tile():offset(random:between(-2, 2), random:between(-2, 2))
    return ("%d %d"):format(math.max(0, tile.x), math.max(0, tile.y))
end

---@package
---@param run GameRunner
---@return Stack?
function Driver:someStack(run)
    local favourite, inventory = self.taste:favourite("item"), run.player.inventory
    return favourite and self.random:chance(0.6) and inventory:find(favourite.id)
        or self.random:pick(inventory.stacks)
end

---Fills in a command's arguments, by what its usage calls them.
---@package
---@param run GameRunner
---@param entry Entry
---@return string
function Driver:spell(run, entry)
    local random, words = self.random, { entry.id }
    local usage = (entry.members.usage or ""):gsub("%[(.-)%]", function(optional)
        return random:chance(0.7) and optional or ""
    end)
    usage = usage:gsub("X Y", "CELL"):gsub("%s*|%s*", "|")
    for alternatives in usage:gmatch("%S+") do
        local offered = {}
        for word in alternatives:gmatch("[^|]+") do
            table.insert(offered, word)
        end
        local word, stack = random:pick(offered) or "", self:someStack(run)
        words[#words + 1] = word == "DIRECTION" and self:someDirection(run)
            or word == "CELL" and self:someCell(run)
            or word == "ITEM" and stack and stack.kind
            or word:find("^%l") and word
            or random:chance(0.4) and tostring(self.taste:number(0, 9))
            or random:chance(0.5) and random:pick(self.taste.near.words)
            or random:pick(ODD_WORDS)
    end
    return table.concat(words, " ")
end

---@package
---@param run GameRunner
---@param wanted fun(entity: Entity): any
---@return string? step toward the same target as before, while that lasts
function Driver:approach(run, wanted)
    local target, here = self.target, run.player:tile()
    if not (target and target:exists() and wanted(target)) or self.random:chance(0.1) then
        target = self.random:pick(lists.filter(entitiesAbout(run), wanted))
    end
    self.target = target
    local nearest = target
        and lists.least(self.random:shuffle(here:neighbors()), function(tile)
            return tile:isFloor() and tile:rangeTo(target:tile()) or math.huge
        end)
    return nearest and here:directionTo(nearest)
end

---Each gives a command, or nil if it has none for now.
---@type table<string, fun(driver: Driver, run: GameRunner): string?>
local HABITS = {}

function HABITS.wait()
    return "wait"
end

function HABITS.step(driver, run)
    return driver:someDirection(run)
end

function HABITS.meddle(driver, run)
    return driver:approach(run, tostring)
end

function HABITS.travel(driver, run)
    return driver:approach(run, function(entity)
        return entity:definition().obstacle == "exit"
    end)
end

function HABITS.shove(driver, run)
    return "shove " .. driver:someDirection(run)
end

function HABITS.use(driver, run)
    local stack = driver:someStack(run)
    local isThrown = stack and registry:get("item", stack.kind).throw and driver.random:chance(0.6)
    return stack
        and (
            isThrown and ("throw %s %s"):format(stack.kind, driver:someCell(run))
            or "use " .. stack.kind
        )
end

function HABITS.invoke(driver, run)
    local ability = driver.random:pick(run.player:abilities())
    return ability
        and ("ability %s%s"):format(ability.id, ability.range and " " .. driver:someCell(run) or "")
end

function HABITS.again(driver)
    return driver.history[#driver.history - driver.random:pick({ 0, 0, 1 })]
end

function HABITS.favourite(driver, run)
    local entry = driver.taste:favourite("command")
    return entry and driver:spell(run, entry)
end

function HABITS.anything(driver, run)
    local entry = driver.random:pick(campaign.repertory():inForce("command"))
    local isLong = entry.members.plan and driver.random:chance(0.7)
    return not isLong and driver:spell(run, entry) or nil
end

function Driver:init(taste, isLarge)
    local random = taste.random
    self.taste, self.random, self.history, self.habits = taste, random, {}, {}
    for _, habit in pairs(HABITS) do
        table.insert(self.habits, { random:pick({ 0, 1, 1, 2, 6 }), habit })
    end
    self.left = random:pick(isLarge and LARGE_LENGTHS or LENGTHS)
    if random:chance(isLarge and LARGE_BOT_SHARE or BOT_SHARE) then
        self.bot = Bot(random:pick({ "tactician", "brawler" }))
    end
end

---The bot is made for whole games, so where it fails or has no idea, odd play takes over.
---@private
---@param run GameRunner
---@return string?
function Driver:askBot(run)
    local chose, command = guard.try(function()
        return self.bot:choose(Outlook(run))
    end)
    self.bot = chose and command and self.bot or nil
    return self.bot and command
end

---@private
---@param run GameRunner
---@return string
function Driver:choose(run)
    local random, choice = self.random, run.choices:current()
    local sensible = self.bot and random:chance(0.85) and self:askBot(run)
    if sensible then
        return sensible
    elseif choice and random:chance(0.6) then
        return "choose " .. random:between(1, #choice.options)
    end
    for _ = 1, 4 do
        local command = self.taste:weigh(self.habits)(self, run)
        if command and not commands.isExcluded(command) then
            return command
        end
    end
    return self:someDirection(run)
end

---@param run GameRunner
---@return string? command nil once the trial has gone on long enough
function Driver:next(run)
    self.left, self.levels = self.left - 1, self.levels or run.levelCount
    if self.left < 0 or run.result or run.levelCount > self.levels + MOST_NEW_LEVELS then
        return nil
    end
    table.insert(self.history, self:choose(run))
    return self.history[#self.history]
end

return Driver
