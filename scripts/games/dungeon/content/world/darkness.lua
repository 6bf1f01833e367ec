local dungeon = require("dungeon")

-- With no oil left the dark sends shades, more and more. A defeat ends that, and leaves her a
-- little oil, so a story game can always be won.
local FIRST_WAIT, SHORTEST_WAIT, TURNS_PER_HASTENING = 20, 4, 10
local NEAREST, FARTHEST, MOST_SHADES, MERCY_OIL = 4, 8, 8, 200

---@param run GameRunner
local function sendShade(run)
    local player, level = run.player, run.level
    local tile = dungeon.placement.pick(player:tile():spread(FARTHEST), run.random, function(tile)
        local isDark = not (tile:isLit() or tile:isGlowing())
        return isDark and tile:isEmpty() and tile:rangeTo(player:tile()) >= NEAREST
    end)
    if tile and #level:entities("shade") < MOST_SHADES then
        local shade = level:spawn("shade", tile, { isSummoned = true, isOfTheDark = true })
        shade.sheet.strength = 2 + level.depth
        run:say("Something comes loose from the dark.", "bad")
        run:sound("wail")
    end
end

dungeon.register.listener("the_dark_sends_shades", {
    event = "turnEnded",
    handle = function(_, run)
        local dark = run.darkness
        if run.player.oil > 0 or not run.usesLamp then
            run.darkness = nil
        elseif not dark then
            run.darkness = { since = run.turn, nextShade = run.turn + FIRST_WAIT }
        elseif run.turn >= dark.nextShade then
            local hastening = (run.turn - dark.since) // TURNS_PER_HASTENING
            dark.nextShade = run.turn + math.max(SHORTEST_WAIT, FIRST_WAIT - hastening)
            sendShade(run)
        end
    end,
})

dungeon.register.listener("the_dark_relents", {
    event = "woke",
    handle = function(_, run)
        for _, shade in ipairs(run.level:entities("shade")) do
            if shade.isOfTheDark then
                shade:remove()
            end
        end
        if run.player.oil < MERCY_OIL and not run.player:carries("oil_flask") then
            run.player.oil = MERCY_OIL
            run:say("Someone has left a little oil in the lamp.", "good")
        end
    end,
})
