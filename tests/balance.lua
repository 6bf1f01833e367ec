-- `make balance [SEEDS=A..B]`: the bot plays each seed four ways with each hero, and every bound
-- that the game is tuned to is checked. With fewer than the usual 100 seeds, some miss by chance.
local Tally = require("games.dungeon.bot.Tally")
local census = require("games.dungeon.bot.census")
local jobs = require("engine.host.jobs")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local plain = require("engine.state.plain")
local playRun = require("games.dungeon.bot.playRun")
local registry = require("games.dungeon.rules.registry")

local FIRST, LAST = (os.getenv("SEEDS") or ""):match("^(%d+)%.%.(%d+)$")
assert(FIRST, "SEEDS must be a range, such as 1..100")

local misses = {}

local function bound(what, figure, least, most)
    local isMet = figure >= least and figure <= most
    local line = ("%s: %.1f (wanted %g to %g)"):format(what, figure, least, most)
    print((isMet and "ok      " or "MISSED  ") .. line)
    misses[#misses + 1] = not isMet and line or nil
end

local function percent(reports, counts)
    return 100 * #lists.filter(reports, counts) / math.max(1, #reports)
end

local function ended(result)
    return function(report)
        return report.result == result
    end
end

---@return BotReport[] reports of every hero
---@return table<string, BotReport[]> byHero
local function sweep(title, orders)
    local all, byHero, tally = {}, {}, Tally()
    for _, hero in ipairs(registry:all("hero")) do
        orders.hero, byHero[hero.id] = hero.id, {}
        jobs.each({ tonumber(FIRST), tonumber(LAST) }, nil, function(seed)
            return (plain.encode(nil, playRun(seed, orders)))
        end, function(seed, answer, reason)
            local report = plain.decode((assert(answer, reason)))
            if report.problem then
                print(("%s, seed %d: %s"):format(hero.id, seed, report.problem))
            end
            tally:add(report)
            table.insert(all, report)
            table.insert(byHero[hero.id], report)
        end)
        assert(not jobs.isInterrupted(), "interrupted")
    end
    print(("\n== %s\n%s"):format(title, tally:summary(orders.mode)))
    local unfinished = lists.filter(all, function(report)
        return report.problem
    end)
    bound(title .. ": runs stuck or in error", #unfinished, 0, 0)
    return all, byHero
end

---@param partsOf fun(report: BotReport): any[]
local function boundCommonest(what, reports, partsOf, most)
    local counts, commonest = { none = 0 }, "none"
    for _, report in ipairs(reports) do
        for _, part in ipairs(partsOf(report)) do
            counts[part] = (counts[part] or 0) + 1
            commonest = counts[part] > counts[commonest] and part or commonest
        end
    end
    local share = 100 * counts[commonest] / math.max(1, #reports)
    bound(("%% of %s (%s)"):format(what, commonest), share, 0, most)
end

local function boundKit(whose, wins)
    for title, slot in pairs({ weapon = "hand", armour = "body" }) do
        boundCommonest(("%s wins with one %s"):format(whose, title), wins, function(win)
            return lists.filter(win.kit, function(kind)
                return registry:get("item", kind).slot == slot
            end)
        end, 40)
    end
end

local function checkTactician()
    local all, byHero = sweep("iron", { mode = "iron" })
    local wins = lists.filter(all, ended("won"))
    for hero, reports in pairs(byHero) do
        bound("% won by " .. hero, percent(reports, ended("won")), 20, 50)
        boundKit(hero .. "'s", lists.filter(reports, ended("won")))
    end
    boundCommonest("deaths on one depth", lists.filter(all, ended("lost")), function(report)
        return { report.depth }
    end, 25)
    boundCommonest("wins with one lesson", wins, function(win)
        return win.lessons
    end, 40)
    boundCommonest("wins by one route", wins, function(win)
        return { table.concat(win.route, " ") }
    end, 10)

    local challenged = sweep("challenge 10", { mode = "iron", challenge = 10 })
    local challengedWins = #lists.filter(challenged, ended("won"))
    bound("wins at challenge 10", challengedWins, 0, (#wins - 1) // 3)
end

local function checkBrawler()
    local _, byHero = sweep("brawler", { mode = "iron", style = "brawler" })
    for hero, reports in pairs(byHero) do
        local past = percent(reports, function(report)
            return report.depth > 2
        end)
        bound("% won by " .. hero, percent(reports, ended("won")), 0, 3)
        bound("% past depth 2 with " .. hero, past, 50, 100)
    end
end

local function checkStory()
    local all = sweep("story", { mode = "story" })
    local unmet = lists.filter(census.all(), function(name)
        return not lists.find(all, function(report)
            return report.met[name]
        end)
    end)
    local turns, kills, artful = {}, 0, 0
    for _, report in ipairs(all) do
        table.insert(turns, report.turns)
        artful = artful + report.kills.shove + report.kills.element + report.kills.monster
        for _, count in pairs(report.kills) do
            kills = kills + count
        end
    end
    table.sort(turns)
    bound("% won", percent(all, ended("won")), 100, 100)
    bound("pieces of content never met", #unmet, 0, 0)
    bound("turns in a median run", turns[#turns // 2 + 1], 0, 4000)
    bound("% of kills by shoves, elements and monsters", 100 * artful / kills, 25, 100)
end

TestBalance = {}

function TestBalance.testEveryBoundIsMet()
    checkTactician()
    checkBrawler()
    checkStory()
    lu.assertEquals(misses, {})
end
