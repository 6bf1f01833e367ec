local dungeon = require("dungeon")
local instinct = require("dungeon.instinct")
local tactics = require("dungeon.tactics")

local TURNS_DROWSY = 12

---@param bee Monster
local function breathe(bee)
    if bee:tile():amountOf("smoke") > 0 then
        bee:addStatus("asleep", TURNS_DROWSY)
    end
end

dungeon.register.ai("one_sting", {
    think = function(bee, state)
        instinct.think(bee, state)
        breathe(bee)
    end,
    notice = function(bee, state, event)
        instinct.notice(bee, state, event)
        if tactics.victimOf(event, bee) then
            bee:hurt(bee.sheet.health, "its own sting", "other", bee)
        elseif event.type == "moved" then
            breathe(bee)
        end
    end,
})

dungeon.register.monster("bee", {
    name = "Bee",
    description = "Has one fierce sting, and dies of it. Swat it first. Smoke sends it to sleep.",
    glyph = "e",
    depths = { 2, 5 },
    health = { 2, 2 },
    strength = { 6, 8 },
    speed = { 6, 7 },
    strategy = "nasty",
    ai = "one_sting",
    tags = { "flying", "heedless", "in_orchard", "in_cave" },
    attackSound = "buzz",
    frequency = 6,
    pack = { 1, 2 },
    verbs = { "stings" },
})
