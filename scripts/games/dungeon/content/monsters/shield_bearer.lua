local dungeon = require("dungeon")
local instinct = require("dungeon.instinct")
local tactics = require("dungeon.tactics")

local COVER = 2

dungeon.register.status("shielded", {
    name = "Shielded",
    description = "A Shield Bearer is turning blows aside. Part them, or stun the bearer.",
    badge = "badge_braced",
    bonus = { armour = 12 },
})

---@param bearer Monster
local function coverFriends(bearer)
    for _, tile in ipairs(bearer:isUnaware() and {} or bearer:tile():spread(COVER)) do
        local other = tactics.creatureOn(tile)
        local isFriend = other and other:is("monster") and other:isFriendly() == bearer:isFriendly()
        if other and isFriend and not (other:is("shield_bearer") or other:is("boss")) then
            other:addStatus("shielded", 2)
        end
    end
end

dungeon.register.ai("covering", {
    notice = instinct.notice,
    think = function(bearer, state)
        instinct.think(bearer, state)
        coverFriends(bearer)
    end,
})

dungeon.register.monster("shield_bearer", {
    name = "Shield Bearer",
    description = "Turns blows from every friend within two steps, and has no shield left for "
        .. "itself. It would rather not fight.",
    glyph = "U",
    depths = { 5, 10 },
    health = { 15, 18 },
    strength = { 8, 10 },
    speed = { 4, 6 },
    ai = "covering",
    opensDoors = true,
    attackSound = "clank",
    frequency = 5,
    verbs = { "bashes", "barges" },
})
