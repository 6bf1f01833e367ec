-- The small screens that are only words and a menu.
local HelpScreen = require("dungeon.view.HelpScreen")
local MenuScreen = require("dungeon.view.MenuScreen")
local describe = require("dungeon.view.describe")
local frame = require("lib.frame")

local dialogs = {}

local RUNS_PER_PAGE = 8

---A choice that calls one of the app's methods.
---@param label string
---@param app App
---@param method string
---@return Choice
function dialogs.choice(label, app, method, ...)
    local arguments = table.pack(...)
    return {
        label = label,
        action = function()
            app[method](app, table.unpack(arguments, 1, arguments.n))
        end,
    }
end

local choice = dialogs.choice

---@param app App
---@return Screen
function dialogs.pause(app)
    return MenuScreen(app, "Paused", {
        choice("Help", app, "open", HelpScreen(app)),
        choice("Save and go to the title", app, "showTitle"),
        { label = "Save and quit", action = frame.quit },
        choice("Back to the game", app, "close"),
    })
end

---@param app App
---@param run GameRunner
---@return Screen
function dialogs.ending(app, run)
    local hasWon = run.result == "won"
    local screen = MenuScreen(app, hasWon and "Good morning!" or "The night goes on", {
        choice("Play again", app, "startRun", run.mode),
        choice("Title screen", app, "showTitle"),
    })
    local figures =
        "%s\n\nScore %d\n%d turns, %d gold, %d monsters beaten, %d defeats\nSeed %d, %s mode"
    screen.words = figures:format(
        describe.ending(run),
        run:score(),
        run.turn,
        run.player.gold,
        run.kills,
        run.defeats,
        run.seed,
        run.mode
    )
    screen.picture = hasWon and "dawn_lantern" or "bones"
    screen.width = 560
    return screen
end

---@param app App
---@param title string
---@param fault Fault
---@return Screen
function dialogs.fault(app, title, fault)
    local screen = MenuScreen(app, title, { choice("Close", app, "close") })
    local source = fault:sourceLine()
    screen.words = tostring(fault):sub(1, 600) .. (source and "\n\n" .. source:sub(1, 200) or "")
    screen.width = 860
    return screen
end

---@param saved SavedRun
---@return string
function dialogs.runLabel(saved)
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
---@param first? integer
---@return Screen
function dialogs.savedRuns(app, runs, first)
    first = first or 1
    local choices = {}
    for index = first, math.min(#runs, first + RUNS_PER_PAGE - 1) do
        choices[#choices + 1] =
            choice(dialogs.runLabel(runs[index]), app, "resumeRun", runs[index].stem)
    end
    if first + RUNS_PER_PAGE <= #runs then
        table.insert(choices, {
            label = "Older runs",
            action = function()
                app:open(dialogs.savedRuns(app, runs, first + RUNS_PER_PAGE))
            end,
        })
    end
    table.insert(choices, choice("Back", app, "close"))
    local screen = MenuScreen(app, "Unfinished runs", choices)
    screen.width = 640
    return screen
end

return dialogs
