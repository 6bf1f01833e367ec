-- The dungeon in a window, in the shape of a Codea project.
local App = require("dungeon.view.App")

---@param options Options
---@return GameHooks
return function(options)
    ---@type App
    local app

    function setup()
        app = App(options)
    end

    function draw()
        app:draw()
    end

    ---@param touch Touch
    function touched(touch)
        app:touched(touch)
    end

    ---@param typed string
    function keyboard(typed)
        app:typed(typed)
    end

    return {
        keyChanged = function(name, isDown)
            app:keyChanged(name, isDown)
        end,
        hovered = function(x, y)
            app:hovered(x, y)
        end,
        focusLost = function()
            app:letGo()
        end,
        closing = function()
            app:closeSession()
        end,
    }
end
