-- The small screens that are only words and a menu.
local HelpScreen = require("dungeon.view.HelpScreen")
local KeysScreen = require("dungeon.view.KeysScreen")
local Menu = require("interface.Menu")
local MenuScreen = require("interface.MenuScreen")
local SettingsScreen = require("interface.SettingsScreen")
local frame = require("lib.frame")
local keys = require("dungeon.view.keys")
local lists = require("lib.lists")
local registry = require("dungeon.rules.registry")
local texts = require("lib.texts")
local window = require("engine.window")

local dialogs = {}

local CHOICES_PER_PAGE = 5

local choice = Menu.choice

---@param app App
---@param title string
---@param all Choice[]
---@param first? integer
---@return MenuScreen
function dialogs.paged(app, title, all, first)
    first = first or 1
    local choices = table.move(all, first, math.min(#all, first + CHOICES_PER_PAGE - 1), 1, {})
    if first + CHOICES_PER_PAGE <= #all then
        table.insert(choices, {
            label = "More",
            action = function()
                app:open(dialogs.paged(app, title, all, first + CHOICES_PER_PAGE))
            end,
        })
    end
    table.insert(choices, choice("Back", app, "close"))
    local screen = MenuScreen(app, title, choices)
    screen.width = 680
    return screen
end

---@param app App
---@return Screen
function dialogs.settings(app)
    return SettingsScreen(app, { choice("Keys and pad buttons", app, "open", KeysScreen(app)) })
end

---@param app App
---@return Screen
function dialogs.pause(app)
    local choices = { choice("Back to the game", app, "close") }
    local extras = {}
    for _, entry in ipairs(registry:entriesOf("command")) do
        if entry.mod and entry.mod.manifest and not entry.value.usage then
            local name = entry.value.key and window.keyName(entry.value.key)
            local hasKey = name and keys.inPlay(name) == entry.id
            local key = name and hasKey and (" (%s)"):format(keys.labelOf(name)) or ""
            table.insert(
                extras,
                choice(
                    texts.capitalised(entry.value.help):sub(1, 56) .. key,
                    app,
                    "command",
                    entry.id
                )
            )
        end
    end
    choices[2] = #extras > 0
            and choice("Other actions", app, "open", dialogs.paged(app, "Actions", extras))
        or nil
    table.insert(choices, choice("Journal", app, "command", "journal"))
    table.insert(choices, choice("Settings", app, "open", dialogs.settings(app)))
    table.insert(choices, choice("Help", app, "open", HelpScreen(app)))
    table.insert(choices, choice("Save and go to the title", app, "showTitle"))
    table.insert(choices, { label = "Save and quit", action = frame.quit })
    local screen = MenuScreen(app, "Paused", choices)
    screen.escape = 1
    return screen
end

---@param saved SavedRun
---@return string
local function runLabel(saved)
    local summary = saved.summary
    if not summary then
        return ("Run %d cannot be read"):format(saved.number)
    end
    return ("Depth %s, turn %s, %s, seed %s"):format(
        summary.depth,
        summary.turn,
        summary.mode,
        summary.seed
    )
end

---@param app App
---@param runs SavedRun[]
---@return Screen
function dialogs.savedRuns(app, runs)
    return dialogs.paged(
        app,
        "Unfinished runs",
        lists.map(runs, function(saved)
            return choice(runLabel(saved), app, "resumeRun", saved.stem)
        end)
    )
end

return dialogs
