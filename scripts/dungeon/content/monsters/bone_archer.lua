local dungeon = require("dungeon")
local tactics = require("tactics")

local Moves = dungeon.Moves

local RANGE, TURNS_RELOADING = 8, 2

local loose = Moves.custom("loose", function(archer)
    local line = archer.threat or {}
    local struck = dungeon.lists.find(line, tactics.creatureOn)
    archer:threaten(nil)
    archer.run:showShot("arrow_shot", archer:tile(), struck or line[#line] or archer:tile())
    archer.run:sound("whoosh", archer:tile())
    tactics.strike(archer, { struck }, 2 * archer:stat("strength"), archer:theName())
end)

tactics.strategy("archer", function(archer, state)
    if archer.threat then
        state.readyOn = archer.run.turn + TURNS_RELOADING + 1
        return loose
    elseif archer.run.turn < (state.readyOn or 0) and not archer:canReach(archer.run.player) then
        return Moves.stay
    end
    local line = archer:rangeTo(archer.run.player) > 1 and tactics.lineToPlayer(archer, RANGE)
    return line and tactics.windUp(line, "%s draws its bow!") or tactics.pursue(archer)
end)

dungeon.register.monster("bone_archer", {
    name = "Bone Archer",
    description = "Shoots down a whole row or column. Step aside, and close in as it reloads.",
    glyph = "A",
    depths = { 7, 10 },
    health = { 16, 19 },
    strength = { 10, 11 },
    speed = { 4, 6 },
    strategy = "archer",
    tags = { "lifeless" },
    opensDoors = true,
    frequency = 8,
    verbs = { "jabs" },
})
