-- State that cannot be saved: tar that burns under a sleeper leaves a function on it.
local dungeon = require("dungeon")

dungeon.register.element("tar", { name = "tar", sprite = "oil", depths = { 3, 9 } })

local function smoulder(creature)
    creature:hurt(1, "hot tar", "fire")
end

dungeon.register.reaction("tar_burns", {
    agent = "fire",
    target = "tar",
    beside = true,
    makes = { smoke = 6 },
    happen = function(tile)
        local creature = tile:find("creature")
        if creature and creature:hasStatus("asleep") then
            -- fix: creature.isTarred = true
            creature.onWaking = smoulder
        elseif creature then
            smoulder(creature)
        end
    end,
})
