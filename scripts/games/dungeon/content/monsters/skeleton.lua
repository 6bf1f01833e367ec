local dungeon = require("dungeon")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local TURNS_IN_PIECES, REST = 4, 2
local FOREHAND = {
    "xx",
    "^x",
}

local hack = Moves.custom("hack", function(skeleton)
    marks.swing(skeleton, marks.take(skeleton, REST), "spark")
end)

tactics.strategy("hacking", function(skeleton)
    if skeleton.threat then
        return hack
    elseif marks.isReady(skeleton, 1) then
        return tactics.windUp(marks.shape(skeleton, FOREHAND), "{name} swings back its sword!")
    end
    return tactics.pursue(skeleton)
end)

---@param event Event
---@return boolean whether it leaves enough bones to rise from
local function isMendable(event)
    return event.damageType ~= "fall"
        and event.damageType ~= "blast"
        and not event.tile:find("thing")
end

tactics.ai("restless", function(skeleton, _, event)
    if event.type == "died" and isMendable(event) then
        local bones = skeleton.run.level:spawn("rattling_bones", event.tile)
        skeleton.run:after(TURNS_IN_PIECES, { type = "skeleton:rise", bones = bones })
    end
end)

dungeon.register.monster("skeleton", {
    name = "Skeleton",
    description = "Hacks ahead and to its right, comrades and all. It gets up again unless it is "
        .. "blown up, or its bones are stepped on.",
    glyph = "k",
    depths = { 7, 10 },
    health = { 18, 22 },
    strength = { 10, 12 },
    speed = { 5, 7 },
    strategy = "hacking",
    ai = "restless",
    resists = { shove = -50 },
    tags = { "lifeless", "in_crypt", "in_night" },
    opensDoors = true,
    armour = 2,
    pack = { 1, 2 },
    frequency = 9,
    verbs = { "rattles at", "hacks" },
})

dungeon.register.terrain("rattling_bones", {
    name = "heap of rattling bones",
    description = "Step on it before it gets up.",
    glyph = "x",
    attracts = true,
    enter = function(bones, creature)
        if creature:is("player") then
            bones:remove()
            creature.run:say("{hero} kicks the bones well apart.", "good")
            creature.run:sound("clank")
        end
    end,
})

dungeon.register.listener("skeleton_rises", {
    event = "skeleton:rise",
    handle = function(event, run)
        local tile = event.bones:exists() and event.bones:tile()
        if tile then
            event.bones:remove()
        end
        if tile and not tile:find("creature") then
            local sheet = run.level:spawn("skeleton", tile, { isSummoned = true }).sheet
            sheet.health = sheet.maxHealth // 2
        end
    end,
})
