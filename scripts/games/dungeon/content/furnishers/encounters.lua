local dungeon = require("dungeon")
local lairs = require("furnishers.lairs")
local props = require("furnishers.props")
local regions = require("furnishers.regions")

-- Groups that work together, in a room with things to turn against them.
local lists = dungeon.lists

local encounters = {}

local SMALLEST_ROOM, SPREAD, THINGS_TO_USE = 20, 2, 2

---@class Encounter
---@field back string the monster that the others stand before
---@field front string[]
---@field props string[] set pieces, the best first

---One turns up wherever all its members would.
---@type Encounter[]
encounters.ALL = {
    -- A screen, and someone who shoots from behind it.
    { back = "imp", front = { "ankle_biter", "ankle_biter" }, props = { "barrel", "pit" } },
    { back = "imp", front = { "slime", "slime" }, props = { "pit", "slick" } },
    { back = "imp", front = { "mad_broom", "slime" }, props = { "slick", "barrel" } },
    { back = "drayman", front = { "ankle_biter", "ankle_biter" }, props = { "keg", "barrel" } },
    { back = "crab_apple", front = { "hedgehog", "hedgehog" }, props = { "candles", "meadow" } },
    { back = "spitfish", front = { "crab" }, props = { "stormJar", "pit" } },
    { back = "bone_archer", front = { "crab" }, props = { "rink", "keg" } },
    { back = "bone_archer", front = { "skeleton", "skeleton" }, props = { "keg", "pit" } },
    { back = "sapper", front = { "boar" }, props = { "vent", "pit" } },
    { back = "crab_apple", front = { "ankle_biter", "slime" }, props = { "candles", "pit" } },
    -- One sets her up for the other.
    { back = "imp", front = { "bat", "imp" }, props = { "oilBarrel", "candles" } },
    { back = "poison_frog", front = { "mad_broom" }, props = { "pit", "barrel" } },
    { back = "poison_frog", front = { "hedgehog" }, props = { "barrel", "pit" } },
    { back = "frog", front = { "scarecrow" }, props = { "candles", "meadow" } },
    { back = "drayman", front = { "mad_broom" }, props = { "oilBarrel", "candles" } },
    { back = "spider", front = { "boar" }, props = { "pit", "spikes" } },
    { back = "glow_worm", front = { "death_fly", "death_fly" }, props = { "pool", "keg" } },
    { back = "spider", front = { "puffball", "puffball" }, props = { "candles", "meadow" } },
    { back = "nixie", front = { "eel", "crab" }, props = { "stormJar", "barrel" } },
    { back = "spitfish", front = { "eel" }, props = { "barrel", "pit" } },
    { back = "rime_witch", front = { "jelly" }, props = { "spikes", "stormJar" } },
    { back = "bellows_toad", front = { "ember_newt" }, props = { "waterBarrel", "keg" } },
    { back = "magnet_beetle", front = { "tin_soldier" }, props = { "waterBarrel", "grate" } },
    { back = "sapper", front = { "bellows_toad", "boiler" }, props = { "furnace", "pit" } },
    { back = "sandman", front = { "nightmare" }, props = { "rink", "keg" } },
    { back = "sandman", front = { "tin_soldier" }, props = { "waterBarrel", "spikes" } },
    { back = "mourner", front = { "lamp_moth", "lamp_moth" }, props = { "candles", "pit" } },
    -- Someone to be dealt with first.
    { back = "guard_goose", front = { "mole", "bee" }, props = { "barrel", "pit" } },
    { back = "shield_bearer", front = { "serpent" }, props = { "pit", "barrel" } },
    { back = "shield_bearer", front = { "troll" }, props = { "slick", "keg" } },
    { back = "shield_bearer", front = { "boiler", "ember_newt" }, props = { "grate", "pit" } },
    { back = "candle_priest", front = { "skeleton", "ghost" }, props = { "oilBarrel", "rink" } },
}

---@param encounter Encounter
---@return string[]
local function membersOf(encounter)
    return lists.extend({ encounter.back }, encounter.front)
end

---@param level Dungeon
---@return Encounter[] encounters those whose members would all turn up there by themselves
function encounters.suiting(level)
    local natives = regions.natives(level)
    return lists.filter(encounters.ALL, function(encounter)
        return not lists.find(membersOf(encounter), function(member)
            return not natives[member]
        end)
    end)
end

---No two groups on a level have the same kind at the back.
---@param level Dungeon
---@param among Encounter[]
---@param kind string
---@return Encounter[] encounters those that have that monster in them
function encounters.with(level, among, kind)
    return lists.filter(among, function(encounter)
        local isRepeat = lists.find(level.rooms, function(room)
            return room.leader == encounter.back
        end)
        return not isRepeat and lists.indexOf(membersOf(encounter), kind)
    end)
end

---@param lair Tile
---@param tiles Tile[] where monsters may be
---@return Tile[] tiles near it in its room, those that the hero would come to soonest first
local function postsAround(lair, tiles)
    local reach = lair.level:reach(lair.level.start)
    local posts = lists.filter(lair:spread(SPREAD), function(tile)
        local isFree = tile ~= lair and tile:isEmpty() and tile:room() == lair:room()
        return isFree and lists.indexOf(tiles, tile)
    end)
    table.sort(posts, function(a, b)
        return (reach:steps(a) or 0) < (reach:steps(b) or 0)
    end)
    return posts
end

---@param lair Tile
---@param random Random
---@param encounter Encounter
local function layProps(lair, random, encounter)
    local spares = random:shuffle(lists.copy(regions.of(lair.level).props))
    props.layOut(lair, random, lists.extend(lists.copy(encounter.props), spares), THINGS_TO_USE)
end

---@param encounter Encounter
---@param tiles Tile[] where monsters may be
---@param random Random
---@param isAsleep boolean
---@return Entity[] members none if no room was free
function encounters.stage(encounter, tiles, random, isAsleep)
    local lair = dungeon.placement.pick(tiles, random, function(tile)
        local room = assert(tile:room())
        return room.name ~= "path"
            and room.size >= SMALLEST_ROOM
            and not room.leader
            and tile:isEmpty()
            and #postsAround(tile, tiles) > 3 * #encounter.front
    end)
    if not lair then
        return {}
    end
    lair:room().leader = encounter.back
    local posts = postsAround(lair, tiles)
    local members = lairs.spawnPack(encounter.back, lair, 1, isAsleep)
    for index, kind in ipairs(encounter.front) do
        lists.extend(members, lairs.spawnPack(kind, posts[index], 1, isAsleep))
    end
    layProps(lair, random, encounter)
    return members
end

return encounters
