local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

---@param mourner Monster
---@return boolean
local function isInBrightLight(mourner)
    local player = mourner.run.player
    local isInLamplight = player.lamp == "bright"
        and player.oil > 0
        and mourner:isLit()
        and mourner:rangeTo(player) <= player:lightRadius()
    return isInLamplight or mourner:tile():isGlowing()
end

tactics.strategy("mourning", function(mourner, state)
    local run = mourner.run
    local isStill = isInBrightLight(mourner)
    mourner.sprite = isStill and "mourner_still" or nil
    if isStill or state.struckOn == run.turn then
        return Moves.stay
    elseif mourner:canReach(run.player) then
        state.struckOn = run.turn
    end
    return tactics.pursue(mourner)
end)

dungeon.register.monster("mourner", {
    name = "Mourner",
    description = "A statue while a bright lamp or a candle is on it. In anything less it is "
        .. "very quick, and not sorry at all.",
    glyph = "Z",
    depths = { 7, 10 },
    health = { 22, 26 },
    strength = { 14, 16 },
    speed = { 8, 10 },
    strategy = "mourning",
    armour = 4,
    pace = 200,
    scent = 4,
    resists = { shove = -50, fire = 100 },
    tags = { "lifeless", "in_crypt", "in_night" },
    attackSound = "thud",
    frequency = 6,
    verbs = { "clutches", "wrings" },
})
