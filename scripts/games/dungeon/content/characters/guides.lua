local dungeon = require("dungeon")
local staging = require("dungeon.staging")
local tactics = require("dungeon.tactics")

-- Friends who lead Dot somewhere, and wait when she falls behind.
local Moves = dungeon.Moves

local GREETING_RANGE, PATIENCE, ARRIVAL_RANGE = 3, 4, 2
local PATHFINDER_DEPTHS, WISP_CHANCE = { [1] = true, [4] = true, [7] = true }, 0.4
local GREETINGS = {
    pathfinder = "Looking for a way down? Follow me. I shall wait.",
    wisp = "Shiny! Shiny! Come and see!",
}

---@param guide Monster
local function fadeAway(guide)
    guide.run:say("The Wisp twinkles at the spot, and goes out.")
    guide.run:showBurst("spark", { guide:tile() })
    guide.run:sound("magic")
    guide:remove()
end

tactics.strategy("guide", function(guide, state)
    local goal = guide.goal or guide.run.level.exit
    if not state.hasMet and tactics.seesPlayer(guide, GREETING_RANGE) then
        state.hasMet = true
        staging.speak(guide, GREETINGS[guide.kind] or "This way!")
    end
    if not (state.hasMet and tactics.seesPlayer(guide, PATIENCE)) then
        return Moves.stay
    elseif guide.goal and guide:tile():rangeTo(goal) <= ARRIVAL_RANGE then
        return Moves.custom("fadeAway", fadeAway)
    end
    return Moves.towardTile(goal)
end)

---@param name string
---@param fields table
local function registerGuide(name, fields)
    fields.friendly, fields.opensDoors, fields.strategy = true, true, "guide"
    fields.health, fields.strength, fields.speed = { 20, 20 }, { 1, 1 }, { 9, 9 }
    dungeon.register.monster(name, fields)
end

registerGuide("pathfinder", {
    name = "PathFinder",
    description = "Knows the way down, and waits for stragglers.",
    glyph = "g",
    tags = { "friend" },
})

registerGuide("wisp", {
    name = "Wisp",
    description = "Has found something shiny, and is bursting to show someone.",
    glyph = "w",
    tags = { "friend", "flying" },
})

dungeon.register.interaction("pathfinder_goes_down", {
    resident = "way_down",
    mover = "pathfinder",
    enter = function(_, guide)
        if guide:isLit() then
            guide.run:say("The PathFinder waves, and pops down the hatch.")
            if #guide.run.level:entities("way_down") > 1 then
                guide.run:say("There is another hatch beside it. {hero} need not follow.", "quiet")
            end
            guide.run:sound("descend")
        end
        guide:remove()
    end,
})

dungeon.register.furnisher("guides", {
    order = 65,
    furnish = function(level, random)
        local tile = staging.place(level, random, false)
        local isLed = PATHFINDER_DEPTHS[level.depth] and level.exit and level.exit:find("way_down")
        if tile and isLed and level:hasRoute(tile, level.exit) then
            level:spawn("pathfinder", tile)
            return
        end
        local hoard = tile and random:chance(WISP_CHANCE) and staging.place(level, random, true)
        if tile and hoard then
            level:spawn("gold", hoard, { amount = 15 + 5 * level.depth })
            level:spawn("wisp", tile, { goal = hoard })
        end
    end,
})
