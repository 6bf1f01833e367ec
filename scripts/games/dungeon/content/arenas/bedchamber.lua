local dungeon = require("dungeon")
local fixtures = require("arenas.fixtures")
local keeper = require("arenas.keeper")

local lists = dungeon.lists

local bedchamber = {}

local GLOW = 5
local DAZZLING = {
    words = "{name} has not a shadow left to wear, and stands there blinking!",
    cause = "the light",
    share = 3,
    turns = 8,
}

---@param brazier Entity
function bedchamber.light(brazier)
    local run = brazier.run
    if not fixtures.light(brazier, GLOW, "Alight, until the night falls on it.") then
        return
    end
    for _, creature in ipairs(brazier:tile():creaturesWithin(GLOW)) do
        if creature:is("shade") then
            creature:hurt(creature.sheet.health, "the light", "other", run.player)
        end
    end
    local cold = lists.filter(run.level:entities("night_brazier"), function(other)
        return not other.isAlight
    end)
    local warden = run.level:entities("warden")[1]
    if #cold > 0 or not warden then
        return run:say("The brazier roars. {count} still cold.", "good", { count = #cold })
    end
    warden.isDazzled = true
    keeper.expose(warden --[[@as Creature]], DAZZLING)
end

dungeon.register.thing("night_brazier", {
    name = "great brazier",
    description = "One ember is left. Walk into it to light it, and the flare ends any shade near.",
    glyph = "Y",
    obstacle = "solid",
    light = 1,
    color = { 255, 190, 100 },
})

dungeon.register.interaction("light_night_brazier", {
    resident = "night_brazier",
    mover = "player",
    allows = false,
    bump = bedchamber.light,
})

dungeon.register.vault("bedchamber", {
    arena = true,
    map = [[
        ##.....###
        #.......##
        ..Y...Y..#
        .........#
        .......W.>
        .........#
        ..Y...Y..#
        #.......##
        ##.....###
    ]],
    legend = { W = "warden", Y = "night_brazier", [">"] = "way_down" },
})

return bedchamber
