local crashes = require("world.crashes")
local dungeon = require("dungeon")
local fixtures = require("arenas.fixtures")
local keeper = require("arenas.keeper")

local cheeseHall = {}

local TURNS_TO_RESTOCK = 12
local BOWLING = {
    words = "{name} is bowled clean off his subjects. Strike!",
    cause = "the cheese",
    share = 4,
    turns = 5,
}

---Whatever has become of the last cheese, there is soon another.
---@param board Entity
function cheeseHall.restock(board)
    local tile, cheese = board:tile(), board.cheese
    if cheese and not (cheese:exists() and cheese:tile() == tile) then
        if cheese:exists() then
            cheese:remove()
        end
        board.cheese = nil
        fixtures.spend(board, TURNS_TO_RESTOCK, "cheese_board", "Another cheese is on its way.")
    elseif not cheese and fixtures.isReady(board) and not tile:find("creature") then
        board.cheese = tile.level:spawn("cheese", tile)
    end
end

dungeon.register.thing("cheese_board", {
    name = "cheese board",
    description = "The King's table is never bare for long.",
    glyph = "_",
    flat = true,
    light = 3,
    color = { 255, 225, 140 },
})

dungeon.register.thing("cheese", {
    name = "great cheese",
    description = "Hard, round and older than the castle. Shove it, and it rolls until it "
        .. "flattens someone.",
    glyph = "0",
    obstacle = "solid",
    rolls = true,
})

dungeon.register.interaction("cheese_hits", {
    resident = "any",
    mover = "cheese",
    crash = function(obstacle, cheese, by)
        local run = cheese.run
        run:sound("thud", cheese:tile())
        cheese:remove()
        if obstacle.sheet and obstacle:is("rat_king") then
            keeper.expose(obstacle --[[@as Creature]], BOWLING)
        elseif obstacle.sheet then
            local force = 3 * crashes.force(run.level)
            crashes.batter(obstacle --[[@as Creature]], force, "the cheese", by)
        else
            run:say("The cheese goes to pieces.")
        end
    end,
})

dungeon.register.vault("cheese_hall", {
    arena = true,
    depths = { 6, 6 },
    map = [[
        #.........#
        .._.......>
        ..........#
        .._....r.R#
        ..........#
        .._.......>
        #.........#
    ]],
    legend = {
        R = { "rat_king", omen = "It smells of cheese, and a great many small feet are marching." },
        r = { "court_rat", isSummoned = true },
        _ = "cheese_board",
        [">"] = "way_down",
    },
    furnish = function(placed, level)
        placed.R.brood, placed.r.liege = { placed.r }, placed.R
        for _, board in ipairs(level:entities("cheese_board")) do
            cheeseHall.restock(board)
        end
    end,
})

return cheeseHall
