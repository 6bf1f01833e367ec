local dungeon = require("dungeon")
local workings = require("puzzles.workings")

-- What fire opens, and what water does.
local MELTWATER = 25

dungeon.register.thing("barricade", {
    name = "barricade",
    description = "Well nailed, and very dry. It burns, and so does what is next to it.",
    glyph = "X",
    tags = { "flammable" },
    obstacle = "solid",
})

---@param block Entity
local function melt(block)
    local run, tile, captive = block.run, block:tile(), block.frozen
    if block:isLit() then
        run:say(captive and "The ice melts, and its lodger stretches." or "The ice melts.")
        run:sound("splash")
    end
    block:remove()
    tile:clear("fire")
    for _, near in ipairs(tile:spread(1)) do
        near:pour("water", near == tile and MELTWATER or MELTWATER // 2)
    end
    if captive then
        run.level:spawn(captive, run.level:freeTileNear(tile))
    end
end

workings.register("ice_block", {
    name = "block of ice",
    description = "Fire beside it would make a fine puddle.",
    glyph = "I",
    obstacle = "solid",
}, { heat = melt })

workings.register("frozen_beast", {
    name = "something frozen",
    description = "Its eyes follow {hero} about. Fire beside it would let it out.",
    glyph = "J",
    obstacle = "solid",
}, { heat = melt })

workings.register("fern", {
    name = "thirsty fern",
    description = "A seal, open once water has been spilt on it.",
    glyph = "F",
    obstacle = "solid",
}, {
    openName = "grateful fern",
    isOpen = function(fern)
        return fern.isOpen or fern:tile():amountOf("water") > 0
    end,
})
