local dungeon = require("dungeon")
local lairs = require("furnishers.lairs")
local regions = require("furnishers.regions")
local staging = require("dungeon.staging")

-- What places keep their promises with. All of it can be walked to with no key.
local placement = dungeon.placement

local rewards = {
    -- After the monsters, and before the props that they would otherwise be given.
    ORDER = 72,
}

local GUARD_RANGE = 2

---@param level Dungeon
---@param random Random
---@return Tile? tile one that an obstacle may stand on, far from the start if there is any
function rewards.site(level, random)
    return staging.place(level, random, true)
        or placement.pick(level:reach(level.start):tiles(), random, placement.canBlock)
end

---@param level Dungeon
---@param random Random
---@param kind string
---@param amount? integer
---@return Tile? tile
function rewards.leave(level, random, kind, amount)
    local tile = rewards.site(level, random)
    if tile then
        level:spawn(kind, tile, { amount = amount })
    end
    return tile
end

---@param level Dungeon
---@param random Random
---@param deeper integer how much further down it would usually be found
---@return Tile? tile
function rewards.leaveGear(level, random, deeper)
    local depth = math.min(level.depth + deeper, dungeon.numbers.lastDepth)
    local function isGear(item)
        return item.slot and not item.durability
    end
    local gear = dungeon.choose("item", depth, random, function(item)
        return isGear(item) and item.depths[1] > depth - 4 and item.depths[1] > 1
    end) or dungeon.choose("item", depth, random, isGear)
    return gear and rewards.leave(level, random, gear.id)
end

---They are from a little deeper, and stay by it.
---@param prize? Tile
---@param random Random
---@param count integer
function rewards.guard(prize, random, count)
    for _ = 1, prize and count or 0 do
        ---@cast prize Tile
        local level = prize.level
        local depth = math.min(level:danger() + 1, dungeon.numbers.lastDepth)
        local kind = regions.chooseMonster(level, depth, random, function(monster)
            local isAquatic = dungeon.lists.indexOf(monster.tags, "aquatic")
            return not (monster.rooted or monster.friendly or monster.lurks or isAquatic)
        end)
        local post = placement.pick(prize:spread(GUARD_RANGE), random, function(tile)
            return tile:isEmpty() and tile ~= level.start
        end)
        if kind and post then
            local guard = level:spawn(kind.id, post)
            if kind.strategy then
                lairs.putToSleep(guard)
            else
                guard:setStrategy("guardian")
            end
        end
    end
end

return rewards
