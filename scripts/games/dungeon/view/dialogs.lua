-- The small screens that are only words and a menu.
local HelpScreen = require("games.dungeon.view.HelpScreen")
local KeysScreen = require("games.dungeon.view.KeysScreen")
local Menu = require("engine.ui.Menu")
local MenuScreen = require("engine.ui.MenuScreen")
local SettingsScreen = require("engine.ui.SettingsScreen")
local campaign = require("games.dungeon.rules.campaign")
local keys = require("games.dungeon.view.keys")
local lists = require("engine.base.lists")
local pagedMenu = require("engine.ui.pagedMenu")
local preferences = require("games.dungeon.view.preferences")
local registry = require("games.dungeon.rules.registry")
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")
local window = require("engine.window")

local dialogs = {}

local CHOICES_PER_PAGE, LONGEST_HELP = 5, 90
local SHIPPED_ACTIONS = { "ascend", "kindle", "shut", "shove", "lamp" }

local choice = Menu.choice

---@param app App
---@param setting SettingDefinition
---@return Dial
local function dialOf(app, setting)
    local options = setting.options
    local function value()
        return preferences.optionOf(setting)
    end
    local function turn(direction)
        local place = (lists.indexOf(options, value()) - 1 + direction) % #options + 1
        local trouble = preferences.choose(setting, options[place])
        if app.play then
            app.play:adoptSettings()
        end
        return trouble
    end
    local dial = { label = setting.name, isSwitch = #options == 2, value = value, turn = turn }
    dial.description = campaign.words(setting.description)
    return dial
end

---@param app App
---@param first integer
---@return Screen screen of content's settings, from that one on
local function contentSettings(app, first)
    local all, dials, choices = campaign.inForce("setting"), {}, {}
    for index = first, math.min(#all, first + CHOICES_PER_PAGE - 1) do
        table.insert(dials, dialOf(app, all[index]))
    end
    if first + CHOICES_PER_PAGE <= #all then
        choices[1] = choice("More", app, "open", contentSettings(app, first + CHOICES_PER_PAGE))
    end
    return SettingsScreen(app, choices, dials)
end

---@param app App
---@return Screen
function dialogs.settings(app)
    local choices = { choice("Keys and pad buttons", app, "open", KeysScreen(app)) }
    if campaign.inForce("setting")[1] then
        table.insert(choices, 1, choice("This game's own", app, "open", contentSettings(app, 1)))
    end
    return SettingsScreen(app, choices)
end

---@param entry Entry a command's
---@return string? key the label of the one that gives it
local function keyOf(entry)
    local name = entry.value.key and window.keyName(entry.value.key)
    if name and keys.inPlay(name) == entry.id then
        return keys.labelOf(name)
    end
    return keys.labelFor(entry.id)
end

---Mods' commands, and then ours that may have no key or no pad button.
---@param app App
---@return Choice[]
local function otherActions(app)
    local offered = campaign.repertory():inForce("command")
    local entries = lists.filter(offered, function(entry)
        local usage = entry.value.usage
        local isAimed = entry.value.aim and (usage == "DIRECTION" or usage == "X Y")
        return entry.mod and entry.mod.manifest and (isAimed or not usage)
    end)
    for _, id in ipairs(SHIPPED_ACTIONS) do
        entries[#entries + 1] = offered[lists.indexOf(offered, registry:entry("command", id))]
    end
    return lists.map(entries, function(entry)
        local words, key =
            texts.capitalised(campaign.words(entry.value.help)), not ui.isTouch and keyOf(entry)
        words = texts.shortened(words, LONGEST_HELP)
        return choice(key and ("%s (%s)"):format(words, key) or words, app, "command", entry.id)
    end)
end

---@param app App
---@return Screen
function dialogs.pause(app)
    local choices = {
        choice("Back to the game", app, "close"),
        choice("Journal", app, "command", "journal"),
        choice("Other actions", app, "open", pagedMenu(app, "Actions", otherActions(app))),
    }
    table.insert(choices, choice("Settings", app, "open", dialogs.settings(app)))
    table.insert(choices, choice("Help", app, "open", HelpScreen(app)))
    table.insert(choices, choice("Save and go to the title", app, "showTitle"))
    choices[#choices + 1] = Menu.quit("Save and quit")
    if app.play.session.run.choices.waiting[1] then
        table.insert(choices, 2, choice("The choice that is waiting", app, "command", "choose"))
    end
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
    return pagedMenu(
        app,
        "Unfinished runs",
        lists.map(runs, function(saved)
            return choice(runLabel(saved), app, "resumeRun", saved.stem)
        end)
    )
end

return dialogs
