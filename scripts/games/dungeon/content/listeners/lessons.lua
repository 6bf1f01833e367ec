local dungeon = require("dungeon")
local syllabus = require("world.syllabus")

-- One lesson of three, on each new depth. An offer waits for as long as she likes.
local OFFERED, DECLINED = 3, "none"

---@param player Player
---@return integer health that a lesson takes from her greatest
local function feeFor(player)
    return player:adjust("fee", 0)
end

dungeon.register.choice("lesson", {
    prompt = function(run)
        local fee = feeFor(run.player)
        local cost = fee > 0 and (" It costs %d of {their} greatest health."):format(fee) or ""
        return "What has {hero} learned on the stairs?" .. cost
    end,
    options = function(run, state)
        local drawn = syllabus.draw(run.player, state.depth, OFFERED, "lessons/" .. state.depth)
        local options = dungeon.lists.map(drawn, function(lesson)
            return {
                label = lesson.name,
                description = lesson.description,
                sprite = lesson.sprite,
                value = lesson.id,
            }
        end)
        if #options > 0 and feeFor(run.player) > 0 then
            table.insert(options, {
                label = "Nothing",
                description = "Ignorance is free.",
                sprite = "challenge_school_fees",
                value = DECLINED,
            })
        end
        return options
    end,
    take = function(run, lesson)
        if lesson ~= DECLINED then
            local sheet = run.player.sheet
            sheet.maxHealth = math.max(1, sheet.maxHealth - feeFor(run.player))
            sheet.health = math.min(sheet.health, sheet.maxHealth)
            run.player:learn(lesson)
        end
    end,
})

dungeon.register.listener("offer_lesson", {
    event = "arrived",
    handle = function(event, run)
        if event.depth > 1 then
            run:offer("lesson", { depth = event.depth })
        end
    end,
})
