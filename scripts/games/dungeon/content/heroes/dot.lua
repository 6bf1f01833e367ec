local aiming = require("world.aiming")
local crashes = require("world.crashes")
local dungeon = require("dungeon")
local guests = require("world.guests")

---@param player Player
---@param monster Monster
local function feed(player, monster)
    local run, values = player.run, { name = monster }
    if monster:isFriendly() then
        monster:heal(monster.sheet.maxHealth)
        run:say("{name} feels much better for a biscuit.", "good", values)
    elseif guests.isWilling(player, monster) and guests.hasRoom(player) then
        run:say("{name} takes the biscuit, and {hero}'s side.", "good", values)
        guests.recruit(monster)
    elseif monster:is("boss") or monster:is("lifeless") or not crashes.stagger(monster) then
        run:say("{name} is in no mood for biscuits.", "quiet", values)
    else
        run:say("{name} stops to chew, but is not won over.", nil, values)
    end
end

dungeon.register.ability("biscuit", {
    name = "Biscuit",
    description = "A living monster that is calm or unaware becomes {hero}'s guest for this "
        .. "level, if {they} has none. Any other only stops to chew. It heals a "
        .. "friend.",
    sprite = "ability_biscuit",
    recharge = 25,
    range = 4,
    perform = function(player, tile)
        local monster = tile:find("monster") --[[@as Monster?]]
        if not monster then
            return aiming.refuse(player, "There is nobody there to feed.")
        end
        player.run:showShot("ability_biscuit", player:tile(), tile)
        player.run:sound("bite", tile)
        feed(player, monster)
        return true
    end,
})

dungeon.register.hero("dot", {
    name = "Dot",
    description = "A princess who would like {their} mornings back. {They} has a pocketful of "
        .. "biscuits, and makes friends with what has not yet taken against {them}.",
    sprite = "princess",
    verbs = { "strikes", "whacks", "jabs" },
    they = "she",
    them = "her",
    their = "her",
    ability = "biscuit",
})
