-- The answer is to look first, and then to use the crook.
local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local AMBUSH = 6

dungeon.register.monster("wolf", {
    name = "Wolf",
    description = "Lately a sheep. Hook one in its fleece, and it gets no first bite.",
    glyph = "W",
    strategy = "nasty",
    health = { 11, 13 },
    strength = { 5, 5 },
    speed = { 6, 6 },
    verbs = { "bites", "worries" },
    attackSound = "bite",
})

---@param fleeced Entity
---@return Entity wolf
local function unmask(fleeced)
    local tile = fleeced:tile()
    fleeced:remove()
    return tile.level:spawn("wolf", tile)
end

dungeon.register.interaction("pat_a_wolf", {
    resident = "fleeced_wolf",
    mover = "player",
    allows = false,
    bump = function(fleeced, player)
        player.run:say("What big teeth this one has.", "bad")
        tactics.wound(player, AMBUSH, "a wolf in sheep's clothing", "blow", unmask(fleeced))
    end,
})

dungeon.register.listener("hook_a_wolf", {
    event = "bellwether:hooked",
    handle = function(event, run)
        if event.entity:exists() and event.entity:is("fleeced_wolf") then
            run:say("The fleece comes off. The wolf inside trips over it.", "good")
            unmask(event.entity)
        end
    end,
})
