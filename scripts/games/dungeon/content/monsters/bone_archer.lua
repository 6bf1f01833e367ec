local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local RANGE, TURNS_RELOADING = 8, 2

---@param tile Tile
---@return Entity?
local function targetOn(tile)
    return tactics.creatureOn(tile) or tile:find("powder_keg") or tile:find("cask")
end

local loose = Moves.custom("loose", function(archer)
    local line = marks.take(archer, TURNS_RELOADING)
    local struck = dungeon.lists.find(line, targetOn)
    archer.run:showShot("arrow_shot", archer:tile(), struck or line[#line] or archer:tile())
    marks.strike(archer, { struck }, 2 * archer:stat("strength"), "thrown")
end)

tactics.strategy("archer", function(archer)
    local player = archer.run.player
    if archer.threat then
        return loose
    elseif archer:canReach(player) or not tactics.seesPlayer(archer, RANGE) then
        return tactics.pursue(archer)
    elseif not marks.isReady(archer, RANGE) then
        return Moves.stay
    end
    local line = tactics.lineToPlayer(archer, RANGE)
    return line and tactics.windUp(line, "{name} draws its bow!") or tactics.pursue(archer)
end)

dungeon.register.monster("bone_archer", {
    name = "Bone Archer",
    description = "Shoots whatever is first in a row or column. Put someone else there, and close "
        .. "in as it reloads.",
    glyph = "A",
    depths = { 7, 10 },
    health = { 16, 19 },
    strength = { 10, 11 },
    speed = { 4, 6 },
    strategy = "archer",
    attackSound = "whoosh",
    resists = { shove = -100 },
    tags = { "ranged", "lifeless", "in_crypt", "in_night" },
    opensDoors = true,
    frequency = 8,
    verbs = { "jabs" },
})
