-- Takes a run that has just begun down to a depth, with what the bot typically has by then. Each
-- level on the way is made, and she is handed what it offers, so mods' content counts too.
local Outlook = require("games.dungeon.bot.screen.Outlook")
local Pack = require("games.dungeon.bot.Pack")
local answer = require("games.dungeon.bot.answers")
local campaign = require("games.dungeon.rules.campaign")
local commands = require("games.dungeon.rules.run.commands")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local random = require("engine.random")
local registry = require("games.dungeon.rules.registry")
local sightings = require("games.dungeon.bot.screen.sightings")
local worth = require("games.dungeon.bot.worth")

-- How likely she is to win a prize, and to use up any one supply on a level.
local PRIZE_CHANCE, USE_CHANCE = 0.9, 0.15
-- Stands for what she would win in fights, on side levels and from quests.
local GOLD_PER_MONSTER_HEALTH = 0.5
local LEAST_WORTH_BUYING, MOST_CHORES = 1.5, 50

---@param run GameRunner
---@param loot { kind: string, amount: integer? }
---@return number worth 0 for what only its own level needs, such as a key
local function worthOf(run, loot)
    local entry = registry:entry("item", loot.kind)
    if not (entry and (entry.value.depths or entry.value.price)) then
        return 0
    end
    return worth.of(sightings.item({ kind = loot.kind, count = loot.amount or 1 }), Outlook(run))
end

---Answers what is waiting, puts on her best, and uses what is best used at once. No time passes.
---@param run GameRunner
---@param whims Random
local function doChores(run, whims)
    local pack = Pack()
    for _ = 1, MOST_CHORES do
        local outlook = Outlook(run)
        local choice = outlook:choice()
        pack:review(outlook)
        local line = choice and "choose " .. answer(outlook, choice, whims)
            or pack:tidy(outlook, true)
        if not line then
            return
        end
        pack:note(outlook, line)
        local command, words = commands.parse(line)
        assert(command).perform(run, table.unpack(words))
    end
end

---@param run GameRunner
---@param loot { kind: string, amount: integer? }?
local function take(run, loot)
    if loot and (loot.kind == campaign.get().money or worthOf(run, loot) > 0) then
        run.player:receive(loot.kind, loot.amount)
    end
end

---What lies about, what chests hold, and now and then the best of the prizes.
---@param run GameRunner
---@param whims Random
local function gather(run, whims)
    local prizes, health = {}, 0
    for _, thing in ipairs(run.level:entities()) do
        local fields = thing --[[@as table]]
        for _, loot in ipairs(fields.holds or { { kind = thing.kind, amount = fields.amount } }) do
            take(run, loot)
        end
        lists.extend(prizes, fields.prizes or {})
        health = health + (thing.sheet and not thing:isFriendly() and thing.sheet.maxHealth or 0)
    end
    run.player.gold = run.player.gold + math.floor(health * GOLD_PER_MONSTER_HEALTH)
    if whims:chance(PRIZE_CHANCE) then
        take(run, (lists.least(prizes, function(prize)
            return -worthOf(run, prize)
        end)))
    end
end

---@param run GameRunner
local function shop(run)
    local player, wares = run.player, {}
    for _, thing in ipairs(run.level:entities()) do
        local fields = thing --[[@as table]]
        if fields.price and fields.item then
            local ware = { kind = fields.item, price = fields.price }
            ware.worth = worthOf(run, ware)
            table.insert(wares, ware)
        end
    end
    table.sort(wares, function(a, b)
        return a.worth > b.worth
    end)
    for _, ware in ipairs(wares) do
        if ware.price <= player.gold and ware.worth >= LEAST_WORTH_BUYING then
            player.gold = player.gold - ware.price
            take(run, ware)
        end
    end
end

---@param run GameRunner
---@param whims Random
local function useUpSupplies(run, whims)
    local inventory = run.player.inventory
    for _, item in ipairs(Outlook(run):items()) do
        local isSupply = not (item.slot or item.hasAbility) and (item.isUsable or item.isMissile)
        for _ = 1, isSupply and item.count or 0 do
            if whims:chance(USE_CHANCE) then
                inventory:spend(item.kind)
            end
        end
    end
end

---@param run GameRunner
local function lightenPack(run)
    local outlook = Outlook(run)
    local load = lists.filter(outlook:items(), function(item)
        return not item.worn and registry:get("item", item.kind).depths
    end)
    table.sort(load, function(a, b)
        return worth.of(a, outlook) > worth.of(b, outlook)
    end)
    for index = numbers.packSize + 1, #load do
        for _ = 1, load[index].count do
            run.player.inventory:spend(load[index].kind)
        end
    end
end

---@param run GameRunner
---@param whims Random
---@return Event[] events of her arrival on the next
local function passLevel(run, whims)
    run:happen(function()
        gather(run, whims)
        doChores(run, whims)
        shop(run)
        doChores(run, whims)
        useUpSupplies(run, whims)
        lightenPack(run)
    end)
    local events = run:happen(function()
        run.heading = whims:pick(run:waysDown())
    end)
    run:happen(function()
        doChores(run, whims)
        run.player.sheet.health = run.player.sheet.maxHealth
    end)
    return events
end

---@param run GameRunner
---@param depth integer
---@return Event[]? events of her arrival; nil if a script failed
---@return Fault? fault
return function(run, depth)
    local whims, events = random.stream(run.seed, "bot outfit"), {}
    for _ = run.level.depth + 1, depth do
        local passed, outcome = guard.try(passLevel, run, whims)
        if not passed then
            return nil, outcome
        end
        events = outcome
    end
    return events
end
