local lists = require("engine.base.lists")
local lore = require("games.dungeon.bot.trial.lore")
local numbers = require("games.dungeon.rules.numbers")
local worth = require("games.dungeon.bot.worth")

---Something that she could do with an item or an ability.
---@class Feat
---@field command string without a cell
---@field range? integer if it is aimed
---@field price number in health: what it must save to be worth using now

---A feat with its target.
---@class FeatAttempt
---@field command string
---@field price number
---@field record FeatRecord
---@field promise number the health that she hopes it will save, beyond its price

---How one feat has done, aimed at a foe, at a refuge or at nothing. Shares are of a fight's cost.
---@class FeatRecord
---@field hope number the share that she expects it to save
---@field best number the most that it has saved

---Decides which items and abilities are worth trying on a copy of a fight, since a trial costs
---about as much as three turns. It remembers what each has been good for, all through a run.
---@class Repertoire
---@field private records table<string, FeatRecord>
---@overload fun(): Repertoire
local Repertoire = class()

local MOST_TRIALS, MOST_TRIALS_IN_PERIL, MOST_TARGETS = 3, 10, 2
-- Hope fades with each trial that disappoints, and creeps back while the feat is left alone.
local FADING, RECOVERY, LEAST_BEST = 0.4, 0.01, 0.2
-- In health, and as a share of hers. She does not think of running from a fight that costs less.
local LEAST_PROMISE, WORTH_LEAVING = 0.8, 0.3

function Repertoire:init()
    self.records = {}
end

---@param outlook Outlook
---@param items KnownItem[] those that she may use
---@return Feat[]
function Repertoire.featsOf(outlook, items)
    local feats, isHurt = {}, 2 * outlook:hero().health <= outlook.maxHealth
    for _, ability in ipairs(outlook:readyAbilities()) do
        local price = ability.recharge * (4 + outlook.depth) / 200
        table.insert(
            feats,
            { command = "ability " .. ability.id, range = ability.range, price = price }
        )
    end
    for _, item in ipairs(items) do
        local virtues = item.isUsable and lore.of(item.kind)
        local price = (virtues or item.isMissile) and worth.ofKeeping(item, outlook.depth)
        if item.isMissile then
            local command = "throw " .. item.kind
            table.insert(feats, { command = command, range = numbers.throwRange, price = price })
        end
        if
            virtues and (virtues.heals > 0 and isHurt or virtues.heals == 0 and not virtues.isBoon)
        then
            table.insert(feats, { command = "use " .. item.kind, price = price })
        end
    end
    return feats
end

---@param skirmish Skirmish
---@param range integer
---@return GroundCell[] cells of the most urgent foes within it
local function targetsIn(skirmish, range)
    local cells = {}
    for _, figure in ipairs(skirmish.figures) do
        local isTarget = figure.rival.foe.range <= range and figure.rival.concern > 0
        cells[#cells + 1] = isTarget and #cells < MOST_TARGETS and figure.cell or nil
    end
    return cells
end

---@param skirmish Skirmish
---@param range integer
---@return GroundCell[] cells the one within it that is farthest from the foes, if there is one
local function refugeIn(skirmish, range)
    local ground = skirmish.setting.ground
    local free = lists.filter(ground:around(skirmish.here, range), function(cell)
        return skirmish:isFree(cell) and cell.isLit and not cell.hurts
    end)
    local refuge = lists.least(free, function(cell)
        return -skirmish:rangeToNearestFoe(cell)
    end)
    return { refuge }
end

---@private
---@param name string
---@return FeatRecord
function Repertoire:recordOf(name)
    local record = self.records[name] or { hope = 1, best = LEAST_BEST }
    record.hope = math.max(record.hope, math.min(record.best, record.hope + RECOVERY))
    self.records[name] = record
    return record
end

---@param outlook Outlook
---@param skirmish Skirmish
---@param feats Feat[]
---@param stake number the cost of the fight without them
---@return FeatAttempt[] attempts the most promising first
function Repertoire:attempts(outlook, skirmish, feats, stake)
    local attempts = {}
    ---@param feat Feat
    ---@param aim string
    ---@param findCells? fun(skirmish: Skirmish, range: integer): GroundCell[]
    local function consider(feat, aim, findCells)
        local record = self:recordOf(feat.command .. aim)
        local promise = record.hope * stake - feat.price
        if promise < LEAST_PROMISE then
            return
        end
        for _, cell in ipairs(findCells and findCells(skirmish, feat.range) or { false }) do
            local command = cell and ("%s %d %d"):format(feat.command, cell.x, cell.y)
            if not command or outlook.previews:wouldHitSomething(command) then
                local attempt = { price = feat.price, record = record, promise = promise }
                attempt.command = command or feat.command
                table.insert(attempts, attempt)
            end
        end
    end
    for _, feat in ipairs(feats) do
        consider(feat, "", feat.range and targetsIn)
        if
            feat.range
            and feat.command:find("^ability")
            and stake >= WORTH_LEAVING * outlook.health
        then
            consider(feat, " to a refuge", refugeIn)
        end
    end
    table.sort(attempts, function(a, b)
        return a.promise > b.promise
    end)
    local most = stake >= skirmish.setting.hero.health and MOST_TRIALS_IN_PERIL or MOST_TRIALS
    return table.move(attempts, 1, math.min(#attempts, most), 1, {})
end

---@param attempt FeatAttempt
---@param share number of the fight's cost that it saved
function Repertoire.note(attempt, share)
    local record = attempt.record
    record.hope, record.best = math.max(share, FADING * record.hope), math.max(share, record.best)
end

return Repertoire
