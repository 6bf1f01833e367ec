local Console = require("games.dungeon.dev.Console")
local Workbench = require("games.dungeon.dev.Workbench")
local drawParameters = require("games.dungeon.dev.parameterPanel")
local lists = require("engine.base.lists")
local overlays = require("games.dungeon.dev.overlays")
local ui = require("engine.ui.ui")

---What the tools keep through a reload.
---@class DevSettings: ConsoleLog
---@field shown table<string, boolean>

---The `--dev` tools in the window.
---@class DevTools
---@field settings DevSettings
---@field private app App
---@field private play PlayScreen
---@field private workbench Workbench
---@field private decisions table<Entity, string>
---@overload fun(app: App, play: PlayScreen, settings?: DevSettings): DevTools
local DevTools = class()

-- Each tool's key and name.
local TOOLS = {
    { "F2", "rooms" },
    { "F3", "suites" },
    { "F4", "connections" },
    { "F5", "minds" },
    { "F6", "parameters" },
    { "F7", "rewind" },
    { "F8", "again" },
    { "F9", "console" },
}

function DevTools:init(app, play, settings)
    self.app, self.play, self.workbench = app, play, Workbench(play.session)
    self.settings = settings or { shown = {}, lines = {}, history = {} }
    if not settings then
        Console.write(self.settings, Workbench.HELP, "quiet")
    end
    self.decisions = setmetatable({}, { __mode = "k" })
end

---@param event Event
function DevTools:react(event)
    if event.type == "decided" then
        self.decisions[event.monster] = tostring(event.move)
    elseif event.type == "printed" then
        Console.write(self.settings, event.text, event.tone or "text")
    end
end

---@private
---@param line string
function DevTools:evaluate(line)
    local events, fault = self.workbench:evaluate(line)
    if events then
        self.play:show(events)
    else
        Console.write(self.settings, tostring(fault), "bad")
    end
end

---@private
---@param control Control
---@param value? any
function DevTools:setParameter(control, value)
    if control.kind == "text" and not value then
        Console.write(self.settings, ("Type a new value for %s."):format(control.name), "loud")
        return self.app:open(Console(self.app, self.settings, function(line)
            self.app:close()
            self:setParameter(control, line)
        end))
    end
    self.play:conclude(self.workbench:setParameter(control, value))
end

---@param tool string
function DevTools:use(tool)
    local app, isOnTop = self.app, self.app:top() == self.play
    if tool == "console" and getmetatable(app:top()) == Console then
        app:close()
    elseif tool == "console" and isOnTop then
        app:open(Console(app, self.settings, function(line)
            self:evaluate(line)
        end))
    elseif tool == "rewind" or tool == "again" then
        app:closeDialogs()
        self.play:conclude(self.workbench[tool](self.workbench))
    elseif tool ~= "console" then
        self.settings.shown[tool] = not self.settings.shown[tool]
    end
end

---@param name string
---@param repeats? boolean
---@return boolean used
function DevTools:key(name, repeats)
    local tool = lists.find(TOOLS, function(candidate)
        return candidate[1] == (name == "`" and "F9" or name)
    end)
    if tool and (not repeats or tool[2] == "rewind" or tool[2] == "again") then
        self:use(tool[2])
    end
    return tool ~= nil
end

---@param map MapView
function DevTools:drawOverlays(map)
    for _, tool in ipairs(TOOLS) do
        if self.settings.shown[tool[2]] and overlays[tool[2]] then
            overlays[tool[2]](self.play.session.run.level, map, self.decisions)
        end
    end
end

---@param map MapView
---@return number bottom where they end
function DevTools:drawControls(map)
    local buttons, run = self.app.buttons, self.play.session.run
    local columns, y = math.max(1, math.min(4, (ui.width - 580) // 128)), 0
    for index, tool in ipairs(TOOLS) do
        y = ui.height - 40 - (index - 1) // columns * 30
        local area = ui.area(324 + (index - 1) % columns * 128, y, 124, 26)
        buttons:face(area, function()
            self:use(tool[2])
        end, self.settings.shown[tool[2]])
        ui.label(tool[1] .. " " .. tool[2], area.x + 10, area.y + 13, { size = 12 })
    end
    local pointed = self.app.isPointing and "  pointer " .. tostring((map:tileAt(buttons.pointer)))
        or ""
    local facts = ("turn %d  %s %s%s"):format(
        run.turn,
        run.player:theName(),
        run.player:tile(),
        pointed
    )
    ui.label(facts, 328, y - 14, { size = 12, font = "code", shadow = true })
    return y - 28
end

function DevTools:drawParameters()
    if self.settings.shown.parameters then
        drawParameters(self.app.buttons, ui.height - 190, function(control, value)
            self:setParameter(control, value)
        end)
    end
end

return DevTools
