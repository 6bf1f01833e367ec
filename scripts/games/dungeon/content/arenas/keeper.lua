local dungeon = require("dungeon")
local fixtures = require("arenas.fixtures")
local tactics = require("dungeon.tactics")

-- What all bosses do alike: keep to an arena, and shrug off blows until they are tricked.
local Moves, lists = dungeon.Moves, dungeon.lists

local keeper = { WATCHED_RANGE = 14 }

local FOR_EVER, GUARD_ARMOUR, TURNS_TO_MEND, DOORWAY_RANGE = 1000000, 99, 15, 7

---@class BossPlan
---@field fixture string the kind of thing that its trick needs
---@field guard? string a status that it has until it is tricked
---@field greeting string
---@field hint string
---@field tend? fun(fixture: Entity, boss: Monster) before each of its actions
---@field release fun(boss: Monster, state: table): Move lands what it has marked
---@field fight fun(boss: Monster, state: table, random: Random): Move
---@field idle? fun(boss: Monster, state: table): Move? while the hero is away

---What gets past the armour is mended, so poison and patience are no way round the trick.
---@param id string
---@param name string
---@param description string
function keeper.guard(id, name, description)
    dungeon.register.status(id, {
        name = name,
        description = description .. " Blows hardly count, and soon mend.",
        badge = "badge_guarded",
        bonus = { armour = GUARD_ARMOUR },
        start = function(boss, state)
            state.health = boss.sheet.health
        end,
        tick = function(boss, state)
            local loss = state.health - boss.sheet.health
            boss:heal(math.max(0, math.min(loss, 1 + boss.sheet.maxHealth // TURNS_TO_MEND)))
            state.health = math.max(state.health, boss.sheet.health)
        end,
    })
end

dungeon.register.status("exposed", {
    name = "Exposed",
    description = "Helpless, and wide open to blows. It lashes out as it comes round.",
    badge = "badge_stunned",
    harmful = true,
    stops = "acting",
    finish = function(boss)
        boss.readyOn = boss.run.turn + 2
        if boss.guard and boss:exists() then
            boss:addStatus(boss.guard, FOR_EVER)
        end
    end,
})

---The trick itself takes a share of its health, so that the weakest hero can win by it alone.
---@param boss Creature
---@param trick { words: string, cause: string, share: integer, turns: integer }
function keeper.expose(boss, trick)
    boss.run:say(trick.words, "good", { name = boss })
    boss.run:sound("boom")
    if boss.guard then
        boss:removeStatus(boss.guard)
    end
    boss:threaten(nil)
    boss:addStatus("exposed", trick.turns)
    boss:hurt(math.ceil(boss.sheet.maxHealth / trick.share), trick.cause, "other", boss.run.player)
end

---@param boss Monster
---@return boolean whether it is down to half of its health
function keeper.isFurious(boss)
    return 2 * boss.sheet.health <= boss.sheet.maxHealth
end

---@param boss Monster
---@param tile Tile
---@return boolean
function keeper.isInArena(boss, tile)
    return tile:room() == (boss.post or boss:tile()):room()
end

---@param boss Monster
---@return Move move at the hero, but never out of its arena
function keeper.advance(boss)
    local player = boss.run.player
    if keeper.isInArena(boss, player:tile()) or boss:canReach(player) then
        return Moves.towardPlayer
    end
    return boss:tile() == boss.post and Moves.stay or Moves.towardTile(boss.post)
end

---@param boss Entity
function keeper.dismissFollowers(boss)
    for _, follower in ipairs(tactics.broodOf(boss)) do
        boss.run:showBurst("smoke", { follower:tile() })
        follower:remove()
    end
end

---@param boss Monster
---@return boolean
local function isEngaged(boss)
    local isInside = boss.fixtures[1] and keeper.isInArena(boss, boss.run.player:tile())
    return isInside and not boss:isUnaware() or tactics.seesPlayer(boss, DOORWAY_RANGE)
end

---One with no fixtures, as in a game saved before arenas, has no guard either.
---@param boss Monster
---@param state table
---@param plan BossPlan
local function settleIn(boss, state, plan)
    boss.post = boss.post or state.post or boss:tile()
    boss.fixtures = boss.fixtures or boss.run.level:entities(plan.fixture)
    boss.fixtures = lists.filter(boss.fixtures, function(fixture)
        return fixture:exists()
    end)
    boss.guard = boss.fixtures[1] and plan.guard
    if boss.guard then
        boss:addStatus(boss.guard, FOR_EVER)
    elseif plan.guard then
        boss:removeStatus(plan.guard)
    end
end

---@param boss Monster
---@param plan BossPlan
local function tendFixtures(boss, plan)
    for _, fixture in ipairs(boss.fixtures) do
        if fixture.readyOn and boss.run.turn >= fixture.readyOn then
            fixtures.restore(fixture)
        end
        if plan.tend then
            plan.tend(fixture, boss)
        end
    end
end

---@param name string
---@param plan BossPlan
function keeper.strategy(name, plan)
    tactics.strategy(name, function(boss, state, random)
        settleIn(boss, state, plan)
        tendFixtures(boss, plan)
        if not boss:exists() or boss:isStopped("acting") then
            return Moves.stay
        elseif boss.threat then
            return plan.release(boss, state)
        elseif not isEngaged(boss) then
            local home = boss:tile() == boss.post and Moves.stay or Moves.towardTile(boss.post)
            return plan.idle and plan.idle(boss, state) or home
        elseif not boss.hasSpoken then
            boss.hasSpoken = true
            boss.run:say(plan.greeting, "speech")
            if boss.fixtures[1] then
                boss.run:hint(plan.hint, { name = name })
            end
            return Moves.stay
        end
        return plan.fight(boss, state, random)
    end)
end

---A boss glows a little and knows where the hero is, so neither can hide from the other.
---@param id string
---@param fields table
function keeper.monster(id, fields)
    fields.tags = lists.extend({ "boss" }, fields.tags or {})
    fields.scent, fields.light = keeper.WATCHED_RANGE, fields.light or 1
    fields.fearless, fields.opensDoors = true, true
    fields.resists = fields.resists or {}
    fields.resists.thrown = 50
    dungeon.register.monster(id, fields)
end

return keeper
