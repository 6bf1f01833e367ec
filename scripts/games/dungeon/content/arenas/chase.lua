local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

-- The Dawn Lantern is carried to a way out, with the night pouring after it. The night is a little
-- slower than the hero, and falling stones and shades make her choose between time and health.
local lists, placement = dungeon.lists, dungeon.placement

local chase = {}

local FOR_EVER, SHORTEST_RUN, LONGEST_RUN = 1000000, 8, 30
local HEAD_START, HEAD_START_PER_DEFEAT, NIGHT_PACE = 3, 4, 80
local TURNS_PER_STONE, TURNS_PER_SHADE, SHADE_LEAD = 5, 9, 4
-- As shares of her full health.
local NIGHT_SHARE, STONE_SHARE = 8, 6
local THICKNESS = 3

---@class Chase
---@field source Entity the hole that the night comes out of
---@field wayOut Entity
---@field turns integer

dungeon.register.element("nightfall", {
    name = "night",
    description = "A thousand years of it, and it wants the lantern back. Keep ahead.",
    glyph = "*",
    fade = 1,
    cloud = true,
    hazard = true,
    harms = function(creature)
        return creature:is("player")
    end,
    touch = function(creature)
        if creature:is("player") and creature:hasStatus("dawn_bearer") then
            creature:hurt(math.ceil(creature.sheet.maxHealth / NIGHT_SHARE), "the night", "other")
        end
    end,
})

dungeon.register.status("dawn_bearer", {
    name = "Carrying the dawn",
    description = "Run for the Morning Stair.",
    badge = "dawn_lantern",
    bonus = { light = 5 },
})

dungeon.register.thing("night_well", {
    name = "hole",
    description = "The lantern was keeping it plugged. It is bringing the roof down.",
    glyph = "o",
    flat = true,
})

dungeon.register.thing("way_out", {
    name = "Morning Stair",
    description = "It goes all the way up, for whoever carries the Dawn Lantern.",
    glyph = "<",
    tags = { "way" },
    obstacle = "exit",
    light = 5,
    color = { 255, 225, 150 },
})

---@param run GameRunner
local function win(run)
    run:sound("victory")
    run:finish("won")
end

dungeon.register.interaction("carry_the_dawn_out", {
    resident = "way_out",
    mover = "player",
    enter = function(_, player)
        player.run:say("{hero} takes the stairs three at a time, and the dawn comes too.", "loud")
        win(player.run)
    end,
})

---@param from Tile
---@return Tile? site as far off as a short run allows, by a way that needs no key
local function siteForWayOut(from)
    local level = from.level
    local reach = level:reach(from)
    local tiles = lists.filter(reach:tiles(), function(tile)
        return reach:steps(tile) >= SHORTEST_RUN and reach:steps(tile) <= LONGEST_RUN
    end)
    table.sort(tiles, function(a, b)
        return reach:steps(a) > reach:steps(b)
    end)
    return lists.find(tiles, function(tile)
        return placement.canBlock(tile) and level:reach(tile):steps(from) == reach:steps(tile)
    end)
end

---On a level with nowhere to run to, she has won already.
---@param player Player who has just lifted the lantern
function chase.begin(player)
    local run, here = player.run, player:tile()
    local level, site = run.level, siteForWayOut(here)
    if not site then
        return win(run)
    end
    level.chase = {
        source = level:spawn("night_well", here),
        wayOut = level:spawn("way_out", site),
        turns = 0,
    }
    level.exit = site
    level:reveal()
    player:addStatus("dawn_bearer", FOR_EVER)
    run:sound("boom")
    run:say("It was plugging a hole. The night comes up out of it. RUN!", "speech")
    run:hint(
        "The Morning Stair is on the map now. Waiting for a stone to fall lets the night gain.",
        { name = "chase" }
    )
end

---@param level Dungeon
---@param steps integer
---@return Tile tile that far along her shortest way out, or the last before the stair
local function ahead(level, steps)
    local reach, tile = level:reach(level.exit), level.run.player:tile()
    for _ = 1, steps do
        local left = reach:steps(tile) or 0
        tile = lists.find(tile:neighbors(), function(near)
            local isOpen = near:room() == tile:room() or level:passageBetween(tile, near)
            return isOpen and left > 1 and reach:steps(near) == left - 1
        end) or tile
    end
    return tile
end

---@param level Dungeon
---@param state Chase
local function flood(level, state)
    local headStart = HEAD_START + HEAD_START_PER_DEFEAT * (level.chasesLost or 0)
    local front = (state.turns - headStart) * NIGHT_PACE // 100
    for _, tile in ipairs(level:reach(state.source:tile()):tiles(front)) do
        local lack = THICKNESS - tile:amountOf("nightfall")
        if lack > 0 then
            tile:pour("nightfall", lack)
        end
    end
end

---@param level Dungeon
---@param state Chase
local function dropStones(level, state)
    local run, source = level.run, state.source
    local falling = source.threat
    if falling then
        source:threaten(nil)
        run:showBurst("rubble", falling)
        run:sound("thud")
        local force = math.ceil(run.player.sheet.maxHealth / STONE_SHARE)
        local victim = tactics.creatureOn(falling[1])
        if victim then
            victim:hurt(force, "a falling stone", "other")
        end
    elseif state.turns % TURNS_PER_STONE == 0 and ahead(level, 1):isLit() then
        source:threaten({ ahead(level, 1) })
        run:say("The roof cracks!", "loud")
        run:sound("warning")
    end
end

dungeon.register.listener("the_night_gives_chase", {
    event = "turnEnded",
    handle = function(_, run)
        local level = run.level
        local state = level.chase
        if not state then
            return
        end
        state.turns = state.turns + 1
        flood(level, state)
        local lair = state.turns % TURNS_PER_SHADE == 0 and ahead(level, SHADE_LEAD)
        if lair and lair:isEmpty() then
            level:spawn("shade", lair, { isSummoned = true, isOfTheDark = true })
            run:say("A shade drops into the way.", "bad")
        end
        dropStones(level, state)
    end,
})

-- The lantern goes back, and each defeat gives her a longer start.
dungeon.register.listener("the_night_takes_it_back", {
    event = "woke",
    handle = function(_, run)
        local level = run.level
        local state = level.chase
        if not state then
            return
        end
        level.chase, level.chasesLost = nil, (level.chasesLost or 0) + 1
        level.exit = state.source:tile()
        state.source:remove()
        state.wayOut:remove()
        level:spawn("dawn_lantern", level.exit)
        level:reveal()
        run:say("The night has put the lantern back where it was, and gone to bed.", "bad")
    end,
})

return chase
