local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local RANGE, REST, BARRELS = 5, 3, 2

local bowl = Moves.custom("bowl", function(drayman)
    local run, line = drayman.run, marks.take(drayman, REST)
    local struck, last = lists.find(line, tactics.creatureOn), line[#line]
    drayman.barrelsBowled = (drayman.barrelsBowled or 0) + 1
    run:showShot("barrel", drayman:tile(), struck or last or drayman:tile())
    local victim = marks.strike(drayman, { struck }, 3 * drayman:stat("strength") // 2, "thrown")[1]
    if victim and drayman:exists() then
        shoving.shove(drayman, victim)
    elseif not struck and last and dungeon.placement.canBlock(last) then
        run.level:spawn("barrel", last)
    end
end)

tactics.strategy("bowling", function(drayman)
    local range = drayman:rangeTo(drayman.run.player)
    if drayman.threat then
        return bowl
    elseif range > 1 and drayman.run.turn < (drayman.readyOn or 0) then
        return Moves.stay
    end
    local canBowl = range > 1 and range <= RANGE and (drayman.barrelsBowled or 0) < BARRELS
    local line = canBowl and tactics.lineToPlayer(drayman, range)
    return line and tactics.windUp(line, "{name} tips a barrel on its side!")
        or tactics.pursue(drayman)
end)

dungeon.register.monster("drayman", {
    name = "Drayman",
    description = "Bowls a barrel down a row or column, and then needs a breather. Step aside, "
        .. "get behind the barrel, and send it back.",
    glyph = "R",
    depths = { 3, 5 },
    health = { 13, 16 },
    strength = { 6, 7 },
    speed = { 3, 5 },
    strategy = "bowling",
    tags = { "in_cellar", "in_cistern" },
    opensDoors = true,
    attackSound = "thud",
    frequency = 9,
    verbs = { "elbows", "cuffs" },
})
