local dungeon = require("dungeon")
local instinct = require("dungeon.instinct")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local TURNS_DIMMED, REST = 10, 2
local DUST = {
    "xxx",
    "x^x",
    "xxx",
}

-- How far off it sees each setting of the lamp. It sees nothing else.
local PULL = { bright = 12, low = 5, shuttered = 0 }

---@param moth Monster
local function lookForFlame(moth)
    local player = moth.run.player
    local setting = player:wears("torch") and "bright" or player.oil > 0 and player.lamp
    local pull = PULL[setting or "shuttered"]
    if pull == 0 then
        moth.awareness, moth.lastKnown = "wandering", nil
    elseif moth:rangeTo(player) <= pull then
        moth.awareness, moth.lastKnown = "aware", player:tile()
    end
end

dungeon.register.ai("light_eater", {
    think = lookForFlame,
    notice = function(moth, state, event)
        instinct.notice(moth, state, event)
        local victim = tactics.victimOf(event, moth)
        if victim then
            victim:addStatus("dimmed", TURNS_DIMMED)
        end
    end,
})

local shakeDust = Moves.custom("shakeDust", function(moth)
    local tiles = marks.take(moth, REST)
    for _, victim in ipairs(marks.swing(moth, tiles, "badge_dim")) do
        victim:addStatus("dimmed", TURNS_DIMMED)
    end
end)

tactics.strategy("lamp_seeker", function(moth)
    if moth.threat then
        return shakeDust
    elseif marks.isReady(moth, 1) then
        return tactics.windUp(marks.shape(moth, DUST), "{name} spreads its dusty wings!")
    end
    return Moves.towardPlayer
end)

dungeon.register.monster("lamp_moth", {
    name = "Lamp Moth",
    description = "Comes from far off to a bright lamp or a torch, and its dust dims the eyes. "
        .. "Shutter the lamp, and it forgets that {hero} exists.",
    glyph = "M",
    depths = { 7, 10 },
    health = { 13, 16 },
    strength = { 7, 8 },
    speed = { 9, 11 },
    strategy = "lamp_seeker",
    ai = "light_eater",
    sight = 0,
    hearing = -15,
    resists = { fire = -100 },
    tags = { "flying", "heedless" },
    attackSound = "whoosh",
    frequency = 7,
    verbs = { "dusts", "flutters at" },
})
