local crashes = require("world.crashes")
local dungeon = require("dungeon")
local fixtures = require("arenas.fixtures")
local keeper = require("arenas.keeper")

local iceHall = {}

local TURNS_DOUSED = 30
local THAWING = {
    words = "{name} hugs the stove at full tilt, and his armour runs off him!",
    cause = "the stove",
    share = 6,
    turns = 6,
}

---@param stove Entity
---@param knight Creature
---@return boolean thawed false if the stove was out
function iceHall.thaw(stove, knight)
    if not fixtures.isReady(stove) then
        return false
    end
    fixtures.spend(stove, TURNS_DOUSED, "stove_out", "Doused. It will draw again by and by.")
    stove.light = 1
    knight.run:showBurst("steam", { stove:tile(), knight:tile() })
    keeper.expose(knight, THAWING)
    return true
end

dungeon.register.thing("stove", {
    name = "stove",
    description = "Roaring. It would thaw anyone who ran into it.",
    glyph = "&",
    obstacle = "solid",
    light = 4,
    color = { 255, 150, 70 },
})

dungeon.register.interaction("into_the_stove", {
    resident = "stove",
    mover = "frost_knight",
    crash = function(stove, knight, by)
        ---@cast knight Creature
        if
            not iceHall.thaw(stove --[[@as Entity]], knight)
        then
            crashes.collide(stove, knight, by)
        end
    end,
})

dungeon.register.vault("ice_hall", {
    arena = true,
    depths = { 9, 9 },
    map = [[
        #.._____..##
        ...._&_....>
        ..._____...#
        .._______..#
        .&_______&.#
        .._______..#
        ..._____K..#
        ...._&_....>
        #.._____..##
    ]],
    legend = {
        K = {
            "frost_knight",
            omen = "There is frost on the walls, and a distant scrape of skates.",
        },
        ["&"] = "stove",
        _ = { element = "ice" },
        [">"] = "way_down",
    },
})

return iceHall
