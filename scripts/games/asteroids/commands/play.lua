-- `undercroft asteroids`.
local Reloader = require("engine.host.Reloader")
local console = require("engine.base.console")
local windowing = require("engine.host.windowing")

---@param options Options
return function(options)
    windowing.prepare(options)
    local reloader = Reloader.start("asteroids", options)
    local opened, reason = windowing.open(options)
    if not opened then
        return console.fault(("undercroft: %s, and Asteroids has no text mode"):format(reason))
    end
    windowing.play(reloader, options)
end
