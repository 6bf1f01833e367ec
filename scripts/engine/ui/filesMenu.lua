-- In a page, the player has no other way to reach the files of their runs.
local Fault = require("engine.base.Fault")
local Menu = require("engine.ui.Menu")
local MenuScreen = require("engine.ui.MenuScreen")
local Recording = require("engine.recording.Recording")
local page = require("engine.page")
local pagedMenu = require("engine.ui.pagedMenu")
local storage = require("engine.storage")

---@param app Shell
---@param folder RunFolder
---@param run RunOnDisk
---@param extension string
local function download(app, folder, run, extension)
    folder:bringUpToDate(run)
    local path = run.stem .. "." .. extension
    local bytes, reason = storage.read(path, Recording.LARGEST_FILE)
    if not bytes then
        return app:showFaults("That cannot be read", { Fault(tostring(reason)) })
    end
    page.download(path:match("[^/]*$"), bytes)
end

---@param app Shell
---@param folder RunFolder
---@param run RunOnDisk
---@return Screen
local function runMenu(app, folder, run)
    local choices = {}
    for _, extension in ipairs(run.extensions) do
        table.insert(choices, {
            label = "Download the " .. extension,
            action = function()
                download(app, folder, run, extension)
            end,
        })
    end
    table.insert(choices, Menu.choice("Watch it", app, "watch", run.stem .. ".recording"))
    table.insert(choices, Menu.choice("Back", app, "close"))
    return MenuScreen(app, "Run " .. run.number, choices)
end

---@param app Shell
---@param title string
---@param folder RunFolder
---@return Screen
return function(app, title, folder)
    local choices = { { label = "Open a file", action = page.chooseFile } }
    for _, run in ipairs(folder:runs()) do
        table.insert(
            choices,
            Menu.choice(folder:labelOf(run), app, "open", runMenu(app, folder, run))
        )
    end
    return pagedMenu(app, title, choices)
end
