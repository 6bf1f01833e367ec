local dungeon = require("dungeon")
local encounters = require("furnishers.encounters")
local lairs = require("furnishers.lairs")
local regions = require("furnishers.regions")

-- Monsters gather in rooms, where there are things to use, and one another to be shoved into.
local lists, numbers, placement = dungeon.lists, dungeon.numbers, dungeon.placement

local FLOOR_PER_MONSTER, FLOOR_PER_SIDE_MONSTER = 46, 40
local COMPANY_CHANCE, COMPANY_RANGE = 0.7, 3
local MOST_ENCOUNTERS, FIRST_ENCOUNTER_DEPTH = 3, 2
-- The first depths are for learning in, and an arena is floor that nobody else can live on.
local EXTRA_BY_DEPTH, USUAL_EXTRA = { -1, 0, 3, 4, 3, 0, 5, 4, 3, 3 }, 4

---Those that furnishers have already staged are part of the number.
---@param level Dungeon
---@return integer
local function countWanted(level)
    local share = level:place().side and FLOOR_PER_SIDE_MONSTER or FLOOR_PER_MONSTER
    local staged = lists.filter(level:entities("monster"), function(monster)
        return monster.isStaged
    end)
    local extra = EXTRA_BY_DEPTH[level.depth] or USUAL_EXTRA
    return #level:floor() // share + extra - #staged
end

---@param tiles Tile[]
---@param random Random
---@param last? Tile the lair before this one
---@return Tile?
local function chooseLair(tiles, random, last)
    local function isInRoom(tile)
        return tile:isEmpty() and tile:room().name ~= "path"
    end
    local function isCompany(tile)
        return last
            and tile:room() == last:room()
            and tile:rangeTo(last) <= COMPANY_RANGE
            and isInRoom(tile)
    end
    return last and placement.pick(tiles, random, isCompany)
        or placement.pick(tiles, random, isInRoom)
        or placement.pick(tiles, random, function(tile)
            return tile:isEmpty()
        end)
end

dungeon.register.furnisher("monsters", {
    order = 70,
    side = true,
    furnish = function(level, random)
        local tiles, wanted, lonely = lairs.possible(level), countWanted(level), nil
        local suiting = level.depth >= FIRST_ENCOUNTER_DEPTH and encounters.suiting(level) or {}
        local groups = 0
        while wanted > 0 do
            local lair = chooseLair(tiles, random, lonely)
            local kind = regions.chooseMonster(level, level:danger(), random)
            if not (lair and kind) then
                return
            end
            -- The monster is drawn first and its company second, so each keeps its frequency.
            local isAsleep = random:between(1, 100) <= numbers.sleepChance
            local group = groups < MOST_ENCOUNTERS
                and random:pick(encounters.with(level, suiting, kind.id))
            local count = group and #encounters.stage(group, tiles, random, isAsleep) or 0
            if count > 0 then
                groups = groups + 1
            else
                count = random:between(kind.pack[1], kind.pack[2])
                lairs.spawnPack(kind.id, lair, count, isAsleep)
            end
            wanted = wanted - math.max(1, count)
            lonely = not lonely and count == 1 and random:chance(COMPANY_CHANCE) and lair or nil
        end
    end,
})
