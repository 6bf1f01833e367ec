-- Walks generated levels cell by cell, by the real movement rules and with no help from the
-- generator's own check.
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local TileArbiter = require("games.dungeon.rules.TileArbiter")
local generator = require("games.dungeon.rules.layout.generator")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")

-- `make soak` asks for more.
local SEEDS = tonumber(os.getenv("LEVEL_SEEDS")) or 100

---For each floor tile, the steps out of it, and the lock (if any) that each must open.
local function survey(level)
    local player, steps, locks = level.run.player, {}, {}
    for _, monster in ipairs(level:entities("monster")) do
        monster:remove()
    end
    local floor = level:floor()
    for _, tile in ipairs(floor) do
        steps[tile] = {}
        for _, to in ipairs(tile:neighbors()) do
            local connection = to:isFloor() and tile:connectionTo(to)
            local lock = connection and connection.needs and connection or nil
            if
                connection
                and (lock or connection.id == "secret_door" or connection:allows(player, tile))
            then
                local isSolid = not to:isEmpty() and not TileArbiter.allows(player, to)
                lock = isSolid and to:find("chest") or lock
                table.insert(steps[tile], { to = to, lock = lock, isSolid = isSolid })
                if lock and not lists.indexOf(locks, lock) then
                    table.insert(locks, lock)
                end
            end
        end
    end
    return {
        level = level,
        floor = floor,
        steps = steps,
        locks = locks,
        items = level:entities("item"),
    }
end

local function walk(map, opened)
    local reached, queue, shutLocks = { [map.level.start] = true }, { map.level.start }, {}
    for _, tile in ipairs(queue) do
        for _, step in ipairs(tile == map.level.exit and {} or map.steps[tile]) do
            if step.lock and not opened[step.lock] then
                shutLocks[step.lock] = true
            elseif not reached[step.to] then
                reached[step.to] = true
                queue[#queue + 1] = not step.isSolid and step.to or nil
            end
        end
    end
    return reached, shutLocks
end

local function canOpen(map, lock, reached, opened)
    local needs, count = lock.needs or "key", 0
    for _, item in ipairs(map.items) do
        count = count + (item.kind == needs and reached[item:tile()] and 1 or 0)
    end
    for other in next, opened do
        count = count - (needs == "key" and (other.needs or "key") == "key" and 1 or 0)
    end
    return count > 0
end

---A vault may wall its prize in, with a wall of some thickness. The tests of vaults solve those.
local function isPartOfPuzzle(tile)
    return tile:room().isVault
        and lists.find(tile:contents(), function(thing)
            return thing:definition().obstacle == "solid"
        end)
end

---Opens the locks in every order. Wherever no more can be opened, all must have been reached.
local function tryEveryOrder(map, opened, mask, tried)
    tried[mask] = true
    local reached, shutLocks = walk(map, opened)
    local isStuck = true
    for index, lock in ipairs(map.locks) do
        if shutLocks[lock] and canOpen(map, lock, reached, opened) then
            isStuck, opened[lock] = false, true
            if not tried[mask | 1 << index] then
                tryEveryOrder(map, opened, mask | 1 << index, tried)
            end
            opened[lock] = nil
        end
    end
    for _, tile in ipairs(isStuck and map.floor or {}) do
        if not (reached[tile] or isPartOfPuzzle(tile)) then
            lu.fail(("seed %d: %s is cut off"):format(map.level.run.seed, tile))
        end
    end
end

TestLevels = {}

for _, layout in ipairs(registry:all("layout")) do
    TestLevels["test_" .. layout.id .. "_is_connected_in_every_order_of_keys"] = function()
        local kinds, withLoops = {}, 0
        for seed = 1, SEEDS do
            local run = GameRunner(seed, "story")
            lu.assertNil(generator.attempt(run, seed % 10 + 1, layout, 1), "seed " .. seed)
            local level = run.level
            lu.assertNotNil(level.exit:find(level.depth == 10 and "dawn_lantern" or "way_down"))
            tryEveryOrder(survey(level), {}, 0, {})

            local passages = level:passages()
            for _, passage in ipairs(passages) do
                kinds[passage.id] = true
            end
            withLoops = withLoops
                + (#passages >= level.world:regions({ who = 128 }):count() and 1 or 0)
        end
        lu.assertTrue(
            kinds.locked_door and kinds.secret_door and kinds.one_way_door and kinds.maybe
        )
        -- A gate is too rare to be sure of in every layout.
        lu.assertTrue(kinds.gate or layout.id ~= "halls")
        -- The library's loops are round its shelves, within one room.
        local hasLoops = withLoops > 0.75 * SEEDS or layout.id == "stacks"
        lu.assertTrue(hasLoops, withLoops .. " levels have loops")
    end
end
