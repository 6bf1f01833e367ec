local keys = require("dungeon.view.keys")
local lists = require("lib.lists")
local sprites = require("dungeon.view.sprites")
local ui = require("interface.ui")

---@class HelpScreen: Screen
---@field private app App
---@overload fun(app: App): HelpScreen
local HelpScreen = class()

-- Each row's meaning and words.
local KEYS = {
    { "wait", "Wait a turn" },
    { "explore", "Explore" },
    { "attack", "Fight, or close in" },
    { "rest", "Rest until healed" },
    { "descend", "Go down the WayDown" },
    { "look", "Look, and see the odds" },
    { "sheet", "Sheet and inventory" },
    { "map", "Full map" },
    { "journal", "Messages and quests" },
    { "back", "Menu and settings" },
}

local LORE = {
    { "dawn_lantern", "Fetch the Dawn Lantern from the last level." },
    { "way_down", "The WayDown leads deeper, and Dot grows stronger. There is no way back." },
    { "key", "A key opens one chest, cage or locked door." },
    {
        "slime",
        "Some monsters only follow and stare. Speed lands blows; strength makes them hurt.",
    },
    { "danger", "A marked cell is about to be struck. Step off it." },
    { "rest", "Waiting heals, but something may hear." },
    {
        "bones",
        "Defeated in a story game, Dot wakes up and half her gold stays behind. An iron game ends.",
    },
}

function HelpScreen:init(app)
    self.app = app
end

---@return [string, string][] rows for whatever the player used last
local function keyRows()
    local steps = lists.map({ "north", "west", "south", "east" }, function(meaning)
        return keys.labelFor(meaning) or "?"
    end)
    local others = keys.isPadInUse and "Stick, " or "Arrows, "
    local rows = { { others .. table.concat(steps), "Step, attack or open" } }
    for _, row in ipairs(KEYS) do
        local label = keys.labelFor(row[1])
        rows[#rows + 1] = label and { label, row[2] }
    end
    if keys.isPadInUse then
        return rows
    end
    return lists.extend(rows, { { "1 to 9", "Use or throw an item" }, { "Click", "Walk there" } })
end

function HelpScreen:draw()
    local area = ui.dialog("How to play", 860, 540)
    local top = area.y + area.height - 90
    for index, row in ipairs(keyRows()) do
        local y = top - (index - 1) * 30
        local key = { font = "bold", color = ui.colors.loud, align = RIGHT, within = 150 }
        ui.label(row[1], area.x + 165, y, key)
        ui.label(row[2], area.x + 180, y, {})
    end
    for index, row in ipairs(LORE) do
        local y = top - 10 - (index - 1) * 56
        sprites.draw(row[1], area.x + 428, y, 44)
        ui.label(row[2], area.x + 462, y, { size = 15, wrap = 380 })
    end
    local note = { size = 14, color = ui.colors.quiet }
    ui.label("Every turn is saved as you play.", area.x + 40, area.y + 44, note)
    self.app.buttons:labelled(ui.area(ui.width / 2 - 90, area.y + 22, 180, 44), "Close", function()
        self.app:close()
    end, true)
end

---@param meaning string
function HelpScreen:press(meaning)
    if meaning == "back" or meaning == "confirm" or meaning == "help" or meaning == "wait" then
        self.app:close()
    end
end

return HelpScreen
