local Menu = require("engine.ui.Menu")
local MenuScreen = require("engine.ui.MenuScreen")

local CHOICES_PER_PAGE = 5

---A dialog with any number of choices, a few at a time.
---@param app Shell
---@param title string
---@param all Choice[]
---@param first? integer
---@return MenuScreen
local function pagedMenu(app, title, all, first)
    first = first or 1
    local choices = table.move(all, first, math.min(#all, first + CHOICES_PER_PAGE - 1), 1, {})
    if first + CHOICES_PER_PAGE <= #all then
        table.insert(choices, {
            label = "More",
            action = function()
                app:open(pagedMenu(app, title, all, first + CHOICES_PER_PAGE))
            end,
        })
    end
    table.insert(choices, Menu.choice("Back", app, "close"))
    local screen = MenuScreen(app, title, choices)
    screen.width = 680
    return screen
end

return pagedMenu
