local dungeon = require("dungeon")
local syllabus = require("world.syllabus")

local COUNT, COST = 2, 4

dungeon.register.lesson("cramming", {
    name = "Cramming",
    description = "{hero} learns two lessons at once, with no say in which, and loses 4 of "
        .. "{their} greatest health.",
    sprite = "lesson_cramming",
    tags = { "study" },
    depths = { 2, 10 },
    start = function(player)
        local sheet, depth = player.sheet, player.run.level.depth
        sheet.maxHealth = math.max(1, sheet.maxHealth - COST)
        sheet.health = math.min(sheet.health, sheet.maxHealth)
        for _, lesson in ipairs(syllabus.draw(player, math.max(2, depth), COUNT, "cramming")) do
            player:learn(lesson.id)
        end
    end,
})
