local Dialog = require("engine.ui.Dialog")
local Menu = require("engine.ui.Menu")
local blocks = require("engine.ui.blocks")
local campaign = require("games.dungeon.rules.campaign")
local commands = require("games.dungeon.rules.run.commands")
local keys = require("games.dungeon.view.keys")
local lists = require("engine.base.lists")
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

---@class HelpScreen: Screen
---@field private app App
---@field private dialog Dialog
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
    { "journal", "Journal and bestiary" },
    { "menu", "Menu and settings" },
}

local GESTURES = {
    { "Tap a cell", "Step, attack, open, or walk there" },
    { "Tap the hero", "Wait a turn" },
    { "Hold a cell", "Look, and see the odds" },
    { "Drag", "See more of the map" },
    { "Pinch", "Zoom" },
    { "Tap an item", "Use or throw it" },
    { "Tap twice", "Choose the cell to aim at" },
    { "Tiny map", "Open the full map" },
    { "Hold a button", "Learn what it does" },
}

local PANEL_WIDTH, KEYS_WIDTH, LEAST_FOR_TWO_COLUMNS, PICTURE = 860, 376, 700, 44

-- Each one's sprite and words, and any command that it is about.
local LORE = {
    { "icon_shove", "Shove monsters into walls, into harm and into each other.", "shove" },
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
    {
        "bones",
        "Defeated in a story game, {hero} wakes up and half {their} gold stays behind. "
            .. "An iron game ends.",
    },
}

function HelpScreen:init(app)
    self.app, self.dialog = app, Dialog(app.buttons, PANEL_WIDTH)
end

---@return [string, string][] rows for whatever the player used last
local function keyRows()
    if ui.isTouch then
        return GESTURES
    end
    local steps = lists.map({ "north", "west", "south", "east" }, function(meaning)
        return keys.labelFor(meaning) or "?"
    end)
    local others = keys.isPadInUse and "Stick, " or "Arrows, "
    local rows = { { others .. table.concat(steps), "Step, attack or open" } }
    for _, row in ipairs(KEYS) do
        local label = not commands.isExcluded(row[1]) and keys.labelFor(row[1])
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
        local about = row[3] or ""
        return not (commands.isExcluded(about) or about == "lamp" and not played.lamp)
    end)
    return lists.extend({ goal }, rules)
end

---@param row [string, string]
---@param width number
---@return Block
local function keyBlock(row, width)
    local size, keyWidth = ui.isPhone and 14 or 15, ui.isPhone and 122 or 150
    local key = { size = size, font = "bold", color = ui.colors.loud, align = RIGHT, hangs = true }
    key.within = keyWidth - 10
    local function drawKey(area)
        ui.label(row[1], area.x + keyWidth - 10, area.y + area.height, key)
    end
    local words = blocks.words(row[2], { size = size }, width - keyWidth, ui.isTouch and 8 or 2)
    return blocks.beside({ { height = 0, draw = drawKey } }, { words }, keyWidth)
end

---@param row [string, string]
---@param width number
---@return Block
local function loreBlock(row, width)
    local words, indent = campaign.words(row[2]), PICTURE + 12
    local lettering = { size = ui.isPhone and 14 or 15, wrap = width - indent }
    local function draw(area)
        local y = area.y + area.height / 2
        sprites.draw(row[1], area.x + PICTURE / 2, y, PICTURE)
        ui.label(words, area.x + indent, y, lettering)
    end
    local _, height = ui.measure(words, lettering)
    return { height = math.max(PICTURE, height), draw = draw, gap = 10 }
end

function HelpScreen:draw()
    local width = self.dialog:innerWidth()
    local split = width >= LEAST_FOR_TWO_COLUMNS and KEYS_WIDTH
    local loreWidth = width - (split or 0)
    local controls = lists.map(keyRows(), function(row)
        return keyBlock(row, split and split - 8 or width)
    end)
    local lore = lists.map(loreRows(), function(row)
        return loreBlock(row, loreWidth)
    end)
    local note = { size = 14, color = ui.colors.quiet }
    table.insert(lore, blocks.words("Every turn is saved as you play.", note, loreWidth))
    table.insert(controls, blocks.space(split and 0 or 8))
    self.dialog:draw({
        title = "How to play",
        body = split and { blocks.beside(controls, lore, split) } or lists.extend(controls, lore),
        leave = Menu.choice("Close", self.app, "close"),
        isLeaveChosen = true,
    })
end

---@param meaning string
function HelpScreen:press(meaning)
    if meaning == "back" or meaning == "confirm" or meaning == "help" or meaning == "wait" then
        self.app:close()
    else
        self.dialog.column:press(meaning)
    end
end

return HelpScreen
