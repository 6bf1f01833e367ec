local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local REACH, REST, CELLS_BLOWN = 3, 2, 2
local GUST = {
    "xxx",
    ".x.",
    ".x.",
    ".^.",
}

---@param tile Tile
---@return Entity?
local function looseOn(tile)
    return tactics.creatureOn(tile)
        or lists.find(tile:contents(), function(thing)
            return thing:definition().rolls
        end)
end

---@param toad Monster
---@param target Entity
local function blowAway(toad, target)
    for _ = 1, target.sheet and CELLS_BLOWN or 1 do
        local course = toad:exists() and target:exists() and target:course(toad.blowsToward)
        if not course or toad.run.result then
            return
        end
        target:knock(toad.blowsToward, toad)
        if course.obstacle then
            return
        end
    end
end

local blow = Moves.custom("blow", function(toad)
    local run, tiles = toad.run, marks.take(toad, REST)
    local defeats = run.defeats
    local isFanning = lists.find(lists.extend({ toad:tile() }, tiles), function(tile)
        return tile:amountOf("fire") > 0
    end)
    run:showBurst("smoke", tiles)
    run:sound("whoosh", toad:tile())
    tactics.strike(toad, tiles, toad:stat("strength"), toad:theName(), "blow")
    for _, tile in ipairs(isFanning and tiles or {}) do
        hazards.ignite(tile)
    end
    -- The farther first, to make room for the nearer.
    for _, tile in ipairs(tiles) do
        local target = run.defeats == defeats and looseOn(tile)
        if target and target ~= toad then
            blowAway(toad, target)
        end
    end
end)

tactics.strategy("blowing", function(toad)
    if toad.threat then
        return blow
    end
    local line = marks.isReady(toad, REACH) and tactics.lineToPlayer(toad, REACH)
    if line then
        toad.blowsToward = toad:tile():directionTo(line[1])
        return tactics.windUp(marks.shape(toad, GUST), "{name} swells up!")
    end
    return tactics.pursue(toad)
end)

dungeon.register.monster("bellows_toad", {
    name = "Bellows Toad",
    description = "Blows everything two cells back, kegs included, and fans any fire in the way. "
        .. "Mind what is behind {hero}.",
    glyph = "t",
    depths = { 7, 9 },
    health = { 22, 26 },
    strength = { 11, 12 },
    speed = { 4, 6 },
    strategy = "blowing",
    resists = { thrown = -100 },
    tags = { "heedless", "in_forge" },
    attackSound = "squelch",
    frequency = 9,
    verbs = { "flattens", "butts" },
})
