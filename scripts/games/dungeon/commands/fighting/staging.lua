-- Sets a fight up on a real level, which keeps its ground and its furniture.
local Fault = require("engine.base.Fault")
local campaign = require("games.dungeon.rules.campaign")
local generator = require("games.dungeon.rules.layout.generator")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local random = require("engine.random")
local registry = require("games.dungeon.rules.registry")

local staging = {}

local FIGHTING_RANGE, LEAST_ROOM, MOST_ATTEMPTS, POOL_RANGE = 5, 16, 20, 2

---@param vault Entry
---@return string[] kinds of the monsters in its legend
local function monstersOf(vault)
    local kinds = {}
    for _, meaning in pairs(vault.value.legend) do
        local name = type(meaning) == "table" and meaning[1] or meaning
        local entry = registry:resolve("monster", name, (vault.origins.legend or vault).mod)
        kinds[#kinds + 1] = entry and not entry.value.friendly and entry.id or nil
    end
    return kinds
end

---@param kind string
---@return table? vault the arena of a boss, which has no depths of its own
local function homeOf(kind)
    local home = lists.find(registry:entriesOf("vault"), function(vault)
        return vault.value.arena and lists.indexOf(monstersOf(vault), kind)
    end)
    return home and not registry:get("monster", kind).depths and home.value or nil
end

---@param kind string
---@return [integer, integer]? depths where it is met
function staging.depthsOf(kind)
    local home = homeOf(kind)
    if home then
        return home.depths or { numbers.lastDepth, numbers.lastDepth }
    end
    return registry:get("monster", kind).depths
end

---@param kind string
---@param depth integer
---@return string[] kinds that are met there: bosses for a boss, and otherwise the rest
function staging.peersOf(kind, depth)
    local peers, isBoss = {}, homeOf(kind) ~= nil
    for _, monster in ipairs(campaign.turningUp("monster")) do
        local depths = not monster.friendly and staging.depthsOf(monster.id)
        local isThere = depths and depths[1] <= depth and depth <= depths[2]
        peers[#peers + 1] = isThere and (homeOf(monster.id) ~= nil) == isBoss and monster.id or nil
    end
    return peers
end

---@param tiles Tile[]
---@return Tile[]
local function freeAmong(tiles)
    return lists.filter(tiles, function(tile)
        return tile:isEmpty() and not tile:isHazard()
    end)
end

---@param from Tile
---@return Tile tile free, in its room and if possible in its sight, a few steps away
local function tileFacing(from)
    local reach = from.level:reach(from)
    local best = lists.least(freeAmong(assert(from:room()):tiles()), function(tile)
        local steps = reach:steps(tile) or math.huge
        return math.abs(steps - FIGHTING_RANGE) + (from:sees(tile) and 0 or FIGHTING_RANGE)
    end)
    return best or from.level:freeTileNear(from)
end

---@param level Dungeon
---@param whims Random
---@return Tile tile in an ordinary room
local function chooseGround(level, whims)
    local rooms = lists.filter(level.rooms, function(room)
        local isOrdinary = room.name ~= "path" and not room.isVault
        return isOrdinary and #freeAmong(room:tiles()) >= LEAST_ROOM
    end)
    return rooms[1] and whims:pick(freeAmong(whims:pick(rooms):tiles())) or level.start
end

---Makes the level again, with that arena.
---@param run GameRunner
---@param home table
---@param kind string
---@return Entity boss
local function raiseArena(run, home, kind)
    local depth, layout = run.level.depth, run.level:definition()
    for attempt = 1, MOST_ATTEMPTS do
        local fault = generator.attempt(run, depth, layout, attempt, home)
        local boss = not fault and run.level:entities(kind)[1]
        if boss then
            return boss
        end
    end
    error(Fault(("no level at depth %d could be made with the arena '%s'"):format(depth, home.id)))
end

---Loose items go too, or she would leave the fight to fetch them.
---@param level Dungeon
---@param spared? Room
local function clear(level, spared)
    for _, entity in ipairs(level:entities()) do
        local tile = entity:exists() and entity:tile()
        local isInTheWay = entity.category == "monster" or entity.category == "item"
        if tile and isInTheWay and not (spared and tile:room() == spared) then
            entity:remove()
        end
    end
end

---@param kind string
---@param lair Tile
local function release(kind, lair)
    local level = lair.level
    local monster = level:spawn(kind, lair:isEmpty() and lair or level:freeTileNear(lair))
    if monster:is("aquatic") then
        for _, tile in ipairs(lair:spread(POOL_RANGE)) do
            tile:pour("water")
        end
    end
end

---A monster that is named alone brings its pack, and a boss is met in its arena.
---@param run GameRunner
---@param group string[] kinds of monster
function staging.setUp(run, group)
    local whims, home = random.stream(run.seed, "arena fight"), homeOf(group[1])
    run:happen(function()
        local events, kinds = run.events, lists.copy(group)
        run.events = false -- setting the stage is not news
        local lair
        if home then
            lair = assert(raiseArena(run, home, table.remove(kinds, 1)):tile())
            clear(run.level, lair:room())
            tileFacing(lair):moveEntity(run.player)
        else
            clear(run.level)
            chooseGround(run.level, whims):moveEntity(run.player)
            lair = tileFacing(assert(run.player:tile()))
            local pack = registry:get("monster", group[1]).pack
            for _ = 2, #group == 1 and whims:between(pack[1], pack[2]) or 1 do
                table.insert(kinds, group[1])
            end
        end
        for _, kind in ipairs(kinds) do
            release(kind, lair)
        end
        run.events = events
        run.level:relight()
    end)
end

return staging
