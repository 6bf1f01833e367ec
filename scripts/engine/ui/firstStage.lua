-- Release 0.1 laid out its dungeon only for wide windows. Being frozen, it is fitted to a phone by
-- telling each part of its stage a different size.
local lists = require("engine.base.lists")
local settings = require("engine.ui.settings")
local ui = require("engine.ui.ui")

-- Its cells are a share of the window, so they need enlarging in a small one.
local PHONE_ZOOM = 1.7
-- This wide, the panels at the right and in the middle are out of sight.
local HUD_WIDTH = 4000
-- Its messages wrap at half of the width, less this and their margins.
local CRAWL_ALLOWANCE = 70 - 36

---@param part table
---@param prepare fun() called before it draws
local function before(part, prepare)
    local draw = part.draw
    function part.draw(...)
        prepare()
        return draw(...)
    end
end

---@param stage table its dungeon's
---@param theirUi table
---@param theirSettings table
return function(stage, theirUi, theirSettings)
    before(stage.map, function()
        if ui.isPhone then
            theirSettings.values = lists.copy(settings.values)
            theirSettings.values.zoom = settings.values.zoom * PHONE_ZOOM
        end
    end)
    before(stage.hud, function()
        theirUi.width = ui.isNarrow and HUD_WIDTH or ui.width
    end)
    before(stage.floater, function()
        theirUi.width = ui.isNarrow and 2 * (ui.width + CRAWL_ALLOWANCE) or ui.width
    end)
end
