-- He keeps the Court for last. A shepherd who has mislaid too many sheep can still wait him out.
local dungeon = require("dungeon")
local roll = require("flock.roll")
local staging = require("dungeon.staging")

local ENOUGH_SHEEP = 5

dungeon.register.thing("front_door", {
    name = "front door of the hill",
    description = "It has a boot scraper.",
    glyph = "O",
    tags = { "side_entrance" },
    obstacle = "exit",
    flat = true,
})

---@param doorman Entity
local function standAside(doorman)
    local tile = doorman:tile()
    doorman:remove()
    tile.level:spawn("front_door", tile, { destination = "court" })
end

dungeon.register.thing("doorman", {
    name = "Doorman",
    description = "He keeps the front door of the hill, and has opinions about boots.",
    glyph = "D",
    obstacle = "solid",
    attracts = staging.conversation("doorman", {
        {
            when = function(doorman)
                return roll.count(doorman.run, "home") >= ENOUGH_SHEEP
            end,
            beckons = true,
            says = "Five sheep! Madam is a person of property. Do go in.",
            act = standAside,
        },
        {
            when = function(doorman)
                return #roll.found(doorman.run) >= ENOUGH_SHEEP
            end,
            beckons = true,
            says = "Five in the fold, madam, not five in theory. Or you may wait to be announced.",
            answers = {
                { label = "Fetch more sheep", sprite = "sheep_following", reply = "Quite." },
                {
                    label = "Wait to be announced",
                    description = "It takes a year.",
                    sprite = "hourglass",
                    reply = "...and that is spring again. Her Majesty will see you now.",
                    act = function(doorman)
                        doorman.run.yearsSlept = (doorman.run.yearsSlept or 0) + 1
                        standAside(doorman)
                    end,
                },
            },
        },
        {
            beckons = true,
            says = "The Alderman is with Her Majesty, who sees nobody with fewer than five sheep "
                .. "in the fold. Try the tradesmen's holes.",
        },
    }),
})
