-- The dungeon in a window, in the shape of a Codea project. This file outlives every reload, so
-- it keeps hold of none of the game's modules.
local guard = require("lib.guard")

---@param options Options
---@param reloader Reloader
---@return GameHooks
return function(options, reloader)
    ---@type App
    local app

    ---A script error shows over the game, and never ends it.
    ---@param method string
    ---@return function
    local function guarded(method)
        return function(...)
            local succeeded, fault = guard.tryWithReserve(app[method], app, ...)
            if not succeeded then
                app:recover(fault, method == "draw")
            end
        end
    end

    function setup()
        app = require("dungeon.view.App")(options, reloader)
    end

    draw = guarded("draw")
    touched = guarded("touched")
    keyboard = guarded("typed")

    ---@return boolean changed
    local function reloadIfChanged()
        if not reloader:hasChanged(true) then
            return false
        end
        local faults = reloader:reload(function()
            app = require("dungeon.view.App")(options, reloader, app)
        end, app:isChoosingMods())
        if faults then
            app:showFaults("The old scripts are still running", faults)
        end
        return true
    end

    return {
        keyChanged = guarded("keyChanged"),
        hovered = guarded("hovered"),
        focusLost = guarded("letGo"),
        poll = reloadIfChanged,
        closing = function()
            app:closeSession()
        end,
    }
end
