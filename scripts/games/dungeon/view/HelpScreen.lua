local actionBar = require("games.dungeon.view.actionBar")
local campaign = require("games.dungeon.rules.campaign")
local keys = require("games.dungeon.view.keys")
local lists = require("engine.base.lists")
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

---@class HelpScreen: Screen
---@field private app App
---@overload fun(app: App): HelpScreen
local HelpScreen = class()

-- Each row's meaning and words.
local KEYS = {
    { "wait", "Wait a turn" },
    { "explore", "Explore" },
    { "attack", "Fight, or close in" },
    { "shove", "Shove, then a direction" },
    { "ability", "Use an ability or a tool" },
    { "lamp", "Set the lamp" },
    { "shut", "Shut a door" },
    { "rest", "Rest until healed" },
    { "descend", "Take the way on" },
    { "ascend", "Leave a side level" },
    { "look", "Look, and see the odds" },
    { "sheet", "Sheet and inventory" },
    { "map", "Full map" },
    { "journal", "Quests, lessons, bestiary" },
    { "menu", "Menu and settings" },
}

-- Each one's sprite and words, and any command that it is about.
local LORE = {
    {
        "icon_shove",
        "Shove monsters into walls, pits, fire and each other. Barrels roll.",
        "shove",
    },
    {
        "lamp_bright",
        "The lamp burns oil, and so does rest. The lower it is, the less is seen of {hero}.",
        "lamp",
    },
    {
        "badge_wandering",
        "A monster's badge shows what it knows. A blow on the unaware does triple damage.",
    },
    { "danger", "A marked cell is about to be struck. Step off it, or shove the striker." },
    { "key", "A key opens one chest, cage or locked door." },
    {
        "bones",
        "Defeated in a story game, {hero} wakes up and half {their} gold stays behind. "
            .. "An iron game ends.",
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
        local label = not actionBar.isLeftOut(row[1]) and keys.labelFor(row[1])
        rows[#rows + 1] = label and { label, row[2] } or nil
    end
    if keys.isPadInUse then
        return rows
    end
    table.insert(rows, 2, { "Shift + a step", "Shove at once" })
    return lists.extend(rows, { { "1 to 9", "Use or throw an item" }, { "Click", "Walk there" } })
end

---@return [string, string][] rows the goal, and then the rules that this campaign has
local function loreRows()
    local played = campaign.get()
    local goal = { sprites.ofGoal(), ("%s: %s"):format(played.name, played.description) }
    local rules = lists.filter(LORE, function(row)
        return not (actionBar.isLeftOut(row[3]) or row[3] == "lamp" and not played.lamp)
    end)
    return lists.extend({ goal }, rules)
end

function HelpScreen:draw()
    local area = ui.dialog("How to play", 860, 540)
    local top = area.y + area.height - 82
    for index, row in ipairs(keyRows()) do
        local y = top - (index - 1) * 21
        local key =
            { size = 15, font = "bold", color = ui.colors.loud, align = RIGHT, within = 150 }
        ui.label(row[1], area.x + 165, y, key)
        ui.label(row[2], area.x + 180, y, { size = 15 })
    end
    for index, row in ipairs(loreRows()) do
        local y = top - 10 - (index - 1) * 56
        sprites.draw(row[1], area.x + 428, y, 44)
        ui.label(campaign.words(row[2]), area.x + 462, y, { size = 15, wrap = 380 })
    end
    local note = { size = 14, color = ui.colors.quiet, align = RIGHT }
    ui.label("Every turn is saved as you play.", area.x + area.width - 30, area.y + 44, note)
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
