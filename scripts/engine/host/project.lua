-- Puts a Shell in the window, in the shape of a Codea project. This outlives every reload, so it
-- keeps hold of none of a game's modules.
local guard = require("engine.mods.guard")
local jukebox = require("engine.ui.jukebox")

---@param appModule string a subclass of Shell, made from the options, the reloader and the old one
---@param options Options
---@param reloader Reloader
---@return GameHooks
return function(appModule, options, reloader)
    ---@type Shell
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
        app = require(appModule)(options, reloader)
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
            app = require(appModule)(options, reloader, app)
        end, app:isChoosingMods())
        if faults then
            app:showFaults("The old scripts are still running", faults)
        end
        return true
    end

    return {
        keyChanged = guarded("keyChanged"),
        hovered = guarded("hovered"),
        rightClicked = guarded("rightClicked"),
        scrolled = guarded("scrolled"),
        dropped = guarded("dropped"),
        focusLost = guarded("focusLost"),
        poll = function()
            jukebox.update()
            return reloadIfChanged()
        end,
        closing = function()
            app:closing()
        end,
    }
end
