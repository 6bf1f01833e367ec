local dungeon = require("dungeon")
local tactics = require("tactics")

local TURNS_IN_PIECES = 4

tactics.ai("restless", function(skeleton, _, event)
    if event.type == "died" and not event.tile:find("thing") then
        local bones = skeleton.run.level:spawn("rattling_bones", event.tile)
        skeleton.run:after(TURNS_IN_PIECES, { type = "skeleton:rise", bones = bones })
    end
end)

dungeon.register.monster("skeleton", {
    name = "Skeleton",
    description = "Pulls itself together a few turns after it falls. Step on the bones first.",
    glyph = "k",
    depths = { 7, 10 },
    health = { 18, 22 },
    strength = { 11, 13 },
    speed = { 5, 7 },
    strategy = "nasty",
    ai = "restless",
    tags = { "lifeless" },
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
            creature.run:say("Dot kicks the bones well apart.", "good")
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
