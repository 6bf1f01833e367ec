-- Asteroids in a window. It defines setup, draw, touched and keyboard.
local project = require("host.project")

---@param options Options
---@param reloader Reloader
---@return GameHooks
return function(options, reloader)
    return project("asteroids.view.App", options, reloader)
end
