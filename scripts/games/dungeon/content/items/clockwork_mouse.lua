local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local tactics = require("dungeon.tactics")

local TICKS, LOUDNESS = 5, 10

---@param mouse Entity
local function tick(mouse)
    local run, tile = mouse.run, mouse:tile()
    mouse.ticksGone = (mouse.ticksGone or 0) + 1
    if mouse.ticksGone > TICKS then
        mouse:remove()
        return hazards.explode(tile:spread(1), "the clockwork mouse", run.player)
    elseif mouse.ticksGone == TICKS then
        mouse:threaten(tile:spread(1))
    end
    tile:noise(LOUDNESS)
    run:after(1, { type = "mouse:tick", entity = mouse })
end

dungeon.register.thing("ticking_mouse", {
    name = "ticking mouse",
    description = "Fascinating, for five turns.",
    sprite = "clockwork_mouse",
    glyph = "(",
})

dungeon.register.listener("mouse_ticks", {
    event = "mouse:tick",
    handle = function(event)
        if event.entity:exists() then
            tick(event.entity)
        end
    end,
})

dungeon.register.item("clockwork_mouse", {
    name = "clockwork mouse",
    description = "Squeaks for five turns where it lands, and draws whatever has not noticed "
        .. "{hero}. Then it blows up, along with its admirers.",
    glyph = "(",
    depths = { 1, 10 },
    price = 30,
    frequency = 6,
    area = function(_, tile)
        return tile:spread(1)
    end,
    throw = function(_, tile)
        tick(tactics.drop(tile, "ticking_mouse"))
    end,
})
