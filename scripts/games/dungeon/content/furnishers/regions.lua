local dungeon = require("dungeon")

-- What each region is lit by, who lives in it, and what there is to fight with.
local lists = dungeon.lists

local regions = {}

---@class GroundCover
---@field element string
---@field pattern string how it lies in a room

---@class Region
---@field light string a thing
---@field props string[] names of set pieces; one that is repeated is commoner
---@field pairChance number that a group of monsters has two of them
---@field ground? GroundCover
---@field remark? string said on coming to it

---By theme.
---@type table<string, Region>
local REGIONS = {
    cellar = {
        light = "candle_stand",
        pairChance = 0.2,
        props = { "pit", "pit", "pit", "barrel", "oilBarrel", "waterBarrel", "keg", "slick" },
    },
    orchard = {
        light = "fireflies",
        pairChance = 0.4,
        props = { "pit", "pit", "candles", "candles", "barrel", "waterBarrel" },
        ground = { element = "grass", pattern = "beds" },
        remark = "Somebody planted an orchard down here, and nobody has watered it since.",
    },
    cistern = {
        light = "storm_jar",
        pairChance = 0.6,
        props = { "stormJar", "stormJar", "stormJar", "pit", "pit", "barrel", "spikes" },
        ground = { element = "water", pattern = "flood" },
        remark = "The palace keeps its water here, and its spare thunder. The ledges are dry.",
    },
    forge = {
        light = "furnace",
        pairChance = 0.7,
        props = { "furnace", "furnace", "grate", "grate", "waterBarrel", "keg", "candles", "pit" },
        ground = { element = "oil", pattern = "gutters" },
        remark = "The smiths have gone to bed. Their work has not. The gutters run with oil.",
    },
    library = {
        light = "reading_lamp",
        pairChance = 0.2,
        props = { "candles", "candles", "barrel" },
        ground = { element = "paper", pattern = "litter" },
        remark = "A notice asks for silence. It is hard to hear oneself read it, for the snoring.",
    },
    cave = {
        remark = "No doors to shut here: it is all cave.",
        light = "glowcap",
        pairChance = 0.7,
        props = { "pit", "pit", "pit", "vent", "vent", "meadow", "pool", "spikes", "keg" },
    },
    crypt = {
        remark = "{hero}'s ancestors are down here. Not all of them are lying down.",
        light = "grave_candles",
        pairChance = 0.5,
        props = { "pit", "pit", "pit", "rink", "rink", "spikes", "slick", "keg" },
    },
    night = {
        light = "moon_globe",
        pairChance = 0.5,
        props = { "rink", "rink", "spikes", "slick", "oilBarrel", "keg" },
    },
}

---A mod's own theme is furnished as a cellar.
---@param level Dungeon
---@return Region
function regions.of(level)
    return REGIONS[level:definition().theme] or REGIONS.cellar
end

---@param level Dungeon
---@return boolean whether it is left with no lights and no oil
function regions.isDark(level)
    return lists.indexOf(level:place().tags, "dark") ~= nil
end

---@param monster table a definition
---@param region string
---@return boolean whether it is tagged for that region, or for none
function regions.isHome(monster, region)
    local isTagged = lists.find(monster.tags, function(tag)
        return tag:find("^in_") and REGIONS[tag:sub(#"in_" + 1)]
    end)
    return not isTagged or lists.indexOf(monster.tags, "in_" .. region) ~= nil
end

---@param level Dungeon
---@return table<string, true> kinds of monster that chance could pick there, in this campaign
function regions.natives(level)
    local region, kinds = level:definition().region, {}
    -- With none of them wanted, no dice are rolled.
    dungeon.choose("monster", level:danger(), level.random, function(monster)
        local isHome = not region or regions.isHome(monster, region)
        kinds[monster.id] = isHome and monster.frequency > 0 or nil
    end)
    return kinds
end

---One of the level's own inhabitants, or failing that any monster that suits the depth.
---@param level Dungeon
---@param depth integer
---@param random Random
---@param wanted? fun(monster: table): any
---@return table? definition
function regions.chooseMonster(level, depth, random, wanted)
    local region = level:definition().region
    local native = REGIONS[region]
        and dungeon.choose("monster", depth, random, function(monster)
            return regions.isHome(monster, region) and (not wanted or wanted(monster))
        end)
    return native or dungeon.choose("monster", depth, random, wanted)
end

dungeon.register.listener("announce_region", {
    event = "entered",
    handle = function(_, run)
        local theme, remark = run.level:definition().theme, regions.of(run.level).remark
        run.themesSeen = run.themesSeen or {}
        -- A side level may borrow a region's look, and be nothing like it.
        local isOwn = run.level:definition().region or regions.of(run.level).ground
        local isDawn = run:campaign().id == "dawn" -- the remarks are part of its story
        if remark and isOwn and isDawn and not run.themesSeen[theme] then
            run.themesSeen[theme] = true
            run:say(remark)
        end
    end,
})

return regions
