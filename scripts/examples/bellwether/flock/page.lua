local dungeon = require("dungeon")
local roll = require("flock.roll")

local WHEREABOUTS = {
    following = "at heel",
    astray = "astray again",
    rustled = "carried off to the Court",
    given = "given to the Queen",
    home = "home",
}

dungeon.register.page("flock", {
    name = "Flock",
    entries = function(run)
        local entries = {
            {
                title = "The Alderman",
                text = "The bellwether. Where he goes the rest go, which is the whole trouble.",
                aside = WHEREABOUTS[run.alderman] or "at the Hollow Court",
                sprite = "alderman",
            },
        }
        for number, whereabouts in ipairs(roll.found(run)) do
            local sheep = roll.sheep(number)
            entries[#entries + 1] = {
                title = sheep.name,
                text = sheep.nature,
                aside = WHEREABOUTS[whereabouts],
                sprite = "sheep_following",
            }
        end
        local missing = roll.SIZE - #roll.found(run)
        if missing > 0 then
            entries[#entries + 1] = {
                title = ("%d not yet found"):format(missing),
                text = "Three went into the Sheepwash, four into the Burrows, and two to Court.",
                sprite = "crook",
            }
        end
        return entries
    end,
})
