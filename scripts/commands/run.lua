-- `undercroft run`: a Codea project.
local App = require("codea.App")
local FrameLoop = require("engine.host.FrameLoop")
local Project = require("codea.project.Project")
local audio = require("engine.audio")
local console = require("engine.base.console")
local storage = require("engine.storage")
local window = require("engine.window")

---@param app ProjectApp
---@param method string
---@return function
local function bound(app, method)
    return function(...)
        return app[method](app, ...)
    end
end

---@param options Options
return function(options)
    if options.operands[2] then
        console.misuse(("unexpected argument '%s'"):format(options.operands[2]))
    elseif options.assets and not storage.resolve(options.assets) then
        return console.fault(select(2, storage.resolve(options.assets)))
    end
    local project, loop = Project.open(options.operands[1]), FrameLoop(options)
    if not options.headless then
        if not window.displayExists() then
            return console.fault("undercroft: no display was found; try --headless")
        end
        audio.open() -- without a device, the project is silent
    end
    assert(window.openHeadless(1, 1)) -- for its fonts, until the real one opens

    local app = App(options, project)
    setup = function() end
    draw, touched, keyboard = bound(app, "draw"), bound(app, "touched"), bound(app, "typed")
    loop:run({
        keyChanged = bound(app, "keyChanged"),
        hovered = bound(app, "hovered"),
        focusLost = bound(app, "focusLost"),
        poll = bound(app, "restartIfChanged"),
        closing = bound(app, "closing"),
    })
end
