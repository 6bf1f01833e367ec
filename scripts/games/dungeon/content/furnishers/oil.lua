local dungeon = require("dungeon")
local regions = require("furnishers.regions")

-- Exploring takes a little under a turn for each cell of floor. So this is about enough for a low
-- lamp. Oil for resting, or for a bright one, has to be bought, won or saved.
local FLOOR_PER_FLASK = 400

dungeon.register.furnisher("oil", {
    order = 55,
    side = true,
    furnish = function(level, random)
        if regions.isDark(level) then
            return
        end
        local tiles = level:reach(level.start):tiles()
        local share = #level:floor() / FLOOR_PER_FLASK
        local wanted = math.floor(share) + (random:chance(share % 1) and 1 or 0)
        for _ = #level:entities("oil_flask") + 1, wanted do
            local tile = dungeon.placement.pick(tiles, random, function(tile)
                return tile:isEmpty() and tile ~= level.start and not tile:room().isVault
            end)
            if tile then
                level:spawn("oil_flask", tile)
            end
        end
    end,
})
