local barrel = require("things.barrel")
local crashes = require("world.crashes")
local dungeon = require("dungeon")
local workings = require("puzzles.workings")

-- Puzzles of shoves. A stone stops only at a vault's furniture, and breaks on anything else or if
-- it has nowhere to go, so it can never bar the way.
local lists = dungeon.lists

local CRASH_LOUDNESS, GONG_LOUDNESS = 8, 14

---@type Behaviour
local STONE = {
    prepare = function(stone)
        stone.restsOn = stone:tile()
    end,
    spring = function(stone)
        local course = stone.aimed and stone:course(stone.aimed)
        if course then
            local victim = course.obstacle and course.obstacle.sheet and course.obstacle:tile()
            stone:threaten(lists.extend(course.tiles, { victim or nil }))
            stone.run:say("A wedge drops out from under {name}!", "loud", { name = stone })
            stone.run:sound("warning")
            stone.run:after(1, { type = "vault:roll", stone = stone })
        end
    end,
}

workings.register("boulder", {
    name = "boulder",
    description = "Shove it, and it rolls until furniture stops it. It breaks on a wall, on "
        .. "somebody, or if it has nowhere to go.",
    glyph = "Q",
    tags = { "stone" },
    obstacle = "solid",
    rolls = true,
}, STONE)

workings.register("glowstone", {
    name = "glowstone",
    description = "A boulder that shines. It rolls until furniture stops it, and breaks on a wall.",
    glyph = "Q",
    tags = { "stone" },
    obstacle = "solid",
    rolls = true,
    light = 2,
    color = { 140, 255, 210 },
}, STONE)

dungeon.register.listener("stone_is_loosed", {
    event = "vault:roll",
    handle = function(event)
        local stone = event.stone
        if stone:exists() then
            stone:threaten(nil)
            stone:knock(stone.aimed)
        end
    end,
})

---@param thing Entity
local function shatter(thing)
    local tile = thing:tile()
    if thing:isLit() then
        thing.run:say("{name} breaks to pieces.", nil, { name = thing })
    end
    thing.run:showBurst("rubble", { tile })
    thing.run:sound("thud", tile)
    thing:remove()
    tile:noise(CRASH_LOUDNESS)
end

---@param obstacle any an entity or a connection
---@param stone Entity
---@param by? Entity
local function stopStone(obstacle, stone, by)
    local tile, name = stone:tile(), stone:theName()
    local isFurniture = obstacle.kind and not obstacle.sheet
    if isFurniture and tile ~= stone.restsOn and tile:room().isVault then
        stone.restsOn = tile
        return stone.run:sound("thud", tile)
    end
    shatter(stone)
    if obstacle.sheet and obstacle:exists() then
        crashes.batter(obstacle, 2 * crashes.force(tile.level), name, by)
    end
end

dungeon.register.interaction(
    "stone_stops",
    { resident = "any", mover = "stone", crash = stopStone }
)

dungeon.register.thing("rockfall", {
    name = "rockfall",
    description = "Too heavy to lift. A blast would clear it, or a boulder.",
    glyph = "%",
    obstacle = "solid",
})

dungeon.register.interaction("stone_clears_rockfall", {
    resident = "rockfall",
    mover = "stone",
    crash = function(rockfall, stone)
        shatter(stone)
        shatter(rockfall --[[@as Entity]])
    end,
})

dungeon.register.listener("blast_clears_rockfall", {
    event = "burst",
    handle = function(event)
        for _, tile in ipairs(event.sprite == "blast" and event.tiles or {}) do
            local rockfall = tile:find("rockfall")
            if rockfall then
                shatter(rockfall)
            end
        end
    end,
})

---@param entity Entity
---@return boolean
local function isHeavy(entity)
    return entity.sheet and not entity:is("flying") or entity:definition().obstacle == "solid"
end

workings.register("pressure_plate", {
    name = "pressure plate",
    description = "A seal, open while something heavy is on it: a boulder, {hero}, or somebody "
        .. "less willing.",
    glyph = "=",
    flat = true,
}, {
    openName = "sunken pressure plate",
    isOpen = function(plate)
        return lists.find(plate:tile():contents(), isHeavy)
    end,
})

-- Whoever is shoved onto one may have stepped off again by the end of the turn.
dungeon.register.interaction("tread_on_plate", {
    resident = "pressure_plate",
    mover = "monster",
    enter = function(plate)
        workings.checkSeals(workings.roomOf(plate))
    end,
})

workings.register("gong", {
    name = "gong",
    description = "A seal, open while it rings. Knuckles will not do: throw something, or shove "
        .. "something into it. Everyone will hear.",
    glyph = "G",
    obstacle = "solid",
}, {
    openName = "ringing gong",
    isOpen = function(gong)
        return gong.struckOn and gong.run.turn <= gong.struckOn + (gong.turns or 1)
    end,
})

---@param gong Entity
local function strike(gong)
    gong.struckOn = gong.run.turn
    gong.run:say("The gong booms.", "loud")
    gong.run:sound("gong")
    gong:tile():noise(GONG_LOUDNESS)
end

dungeon.register.sound("gong", {
    notes = {
        { pitch = 110, length = 1.2, wave = "sine", slideTo = 104 },
        { pitch = 297, length = 0.8, wave = "triangle", volume = 0.3, start = 0 },
    },
})

dungeon.register.interaction("gong_is_hit", {
    resident = "gong",
    mover = "any",
    crash = function(gong, mover, by)
        strike(gong --[[@as Entity]])
        if mover.sheet then
            crashes.collide(gong, mover --[[@as Creature]], by)
        elseif mover:is("cask") then
            barrel.burst(mover)
        elseif mover:is("stone") then
            stopStone(gong, mover, by)
        end
    end,
})

dungeon.register.listener("gong_is_shot", {
    event = "shot",
    handle = function(event)
        local gong = event.to:find("gong")
        if gong then
            strike(gong)
        end
    end,
})

workings.register("hourglass", {
    name = "hourglass",
    description = "A seal, open while its sand runs. Walk into it to turn it over.",
    glyph = "8",
    obstacle = "solid",
}, {
    openName = "running hourglass",
    isOpen = function(glass)
        return glass.emptyOn and glass.run.turn <= glass.emptyOn
    end,
})

dungeon.register.interaction("turn_hourglass", {
    resident = "hourglass",
    mover = "player",
    allows = false,
    bump = function(glass, player)
        local run, turns = player.run, glass.turns or 1
        glass.emptyOn = run.turn + 1 + turns
        run:say("{hero} turns the hourglass: {turns} turns of sand.", nil, { turns = turns })
    end,
})
