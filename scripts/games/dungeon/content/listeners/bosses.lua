local dungeon = require("dungeon")
local fixtures = require("arenas.fixtures")
local keeper = require("arenas.keeper")
local upkeep = require("arenas.upkeep")

local TURNS_BRACED = 12

dungeon.register.listener("bosses_learn", {
    event = "shoved",
    handle = function(event, run)
        if event.entity:is("boss") then
            run:after(0, { type = "boss:brace", entity = event.entity })
        end
    end,
})

-- Only afterward, so that the one shove does all that it should.
dungeon.register.listener("bosses_brace", {
    event = "boss:brace",
    handle = function(event)
        if event.entity:exists() then
            event.entity:addStatus("braced", TURNS_BRACED)
        end
    end,
})

-- Or any boss could be worn down by losing to it.
dungeon.register.listener("bosses_recover", {
    event = "woke",
    handle = function(_, run)
        for _, boss in ipairs(run.level:entities("boss")) do
            for status in pairs(boss.statuses or {}) do
                boss:removeStatus(status)
            end
            if boss.sheet and boss:heal(boss.sheet.maxHealth) > 0 then
                run:say("{name} has had time to recover.", "bad", { name = boss })
            end
            run:after(0, { type = "boss:reset", entity = boss })
        end
    end,
})

---@param boss Monster
local function tidyArena(boss)
    for _, fixture in ipairs(boss.fixtures) do
        if fixture:exists() then
            fixtures.restore(fixture)
        end
    end
    upkeep.mop(boss)
end

-- Only afterward, as the blow that defeated her may still be under way.
dungeon.register.listener("arenas_reset", {
    event = "boss:reset",
    handle = function(event, run)
        local boss = event.entity
        if not (boss:exists() and boss.fixtures) then
            return
        end
        keeper.dismissFollowers(boss)
        tidyArena(boss)
        boss.scalds, boss.isDazzled = nil, nil
        boss:threaten(nil)
        boss:setStrategy(boss.strategy)
        if boss:tile() ~= boss.post then
            run.level:freeTileNear(boss.post):moveEntity(boss)
        end
    end,
})

-- A pit asks for this on a side level, from where the boss cannot be seen to exist.
dungeon.register.listener("bosses_bolt_the_depth", {
    event = "arrived",
    handle = function(event, run)
        local goal = run.level.exit and run.level.exit:find("way_down")
        local boss = goal and goal.keeper
        run.boltedDepth = boss and event.depth
        if boss and boss.omen then
            run:say(boss.omen)
        end
    end,
})

dungeon.register.listener("bosses_fall", {
    event = "died",
    handle = function(event, run)
        local boss = event.entity
        if not boss.isKeeper then
            return
        end
        run.boltedDepth = nil
        keeper.dismissFollowers(boss)
        if run.level.exit:find("way_down") then
            run:say("The bolts on the way down slide back.", "good")
        end
    end,
})
