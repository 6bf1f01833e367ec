local dungeon = require("dungeon")
local herding = require("flock.herding")

---@return boolean
local function always()
    return true
end

dungeon.register.thing("stray", {
    name = "stray sheep",
    description = "It is chewing a sprig of clover. Walk into it, and it will follow.",
    sprite = "sheep",
    glyph = "s",
    tags = { "woolly", "lost" },
    obstacle = "solid",
    attracts = always,
})

dungeon.register.thing("stray_alderman", {
    name = "Alderman",
    description = "The bellwether, waiting to be asked nicely.",
    sprite = "alderman",
    glyph = "A",
    tags = { "woolly", "lost" },
    obstacle = "solid",
    attracts = always,
})

-- A wolf in a fleece has no such animation, which is how to tell.
dungeon.register.animation("chewing", {
    sprite = "sheep",
    frames = { "sheep", "sheep_chewing" },
    seconds = 0.4,
})

dungeon.register.interaction("gather_a_stray", {
    resident = "lost",
    mover = "player",
    allows = false,
    bump = herding.gather,
})

dungeon.register.listener("hook_a_stray", {
    event = "bellwether:hooked",
    handle = function(event)
        if event.entity:exists() and event.entity:is("lost") then
            herding.gather(event.entity)
        end
    end,
})
