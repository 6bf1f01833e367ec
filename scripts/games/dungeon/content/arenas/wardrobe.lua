local dungeon = require("dungeon")
local fixtures = require("arenas.fixtures")

local wardrobe = { GLOW = 2 }

---@param candle Entity
function wardrobe.light(candle)
    local description = "No moth could resist it, if there were nothing else to look at."
    if fixtures.light(candle, wardrobe.GLOW, description) then
        candle.run:say("The great candle catches.", "good")
    end
end

dungeon.register.thing("great_candle", {
    name = "great candle",
    description = "Its wick is still glowing. Walk into it to light it.",
    glyph = "i",
    obstacle = "solid",
    light = 1,
    color = { 255, 215, 130 },
})

dungeon.register.interaction("light_great_candle", {
    resident = "great_candle",
    mover = "player",
    allows = false,
    bump = function(candle)
        if not fixtures.isReady(candle) then
            candle.run:say("The wick is still full of moth.", "quiet")
        end
        wardrobe.light(candle)
    end,
})

dungeon.register.vault("wardrobe", {
    arena = true,
    depths = { 3, 3 },
    map = [[
        ##.....###
        #.......##
        ....i....>
        .........#
        .......M.#
        .........#
        ..i...i..>
        #.......##
        ##.....###
    ]],
    legend = {
        M = { "moth_duchess", omen = "It smells of mothballs. They have not worked." },
        i = "great_candle",
        [">"] = "way_down",
    },
})

return wardrobe
