-- `undercroft`: the dungeon, in a window, headless, or as text.
local FrameLoop = require("host.FrameLoop")
local audio = require("engine.audio")
local console = require("host.console")
local loadContent = require("dungeon.loadContent")
local window = require("engine.window")

local WINDOW_WIDTH, WINDOW_HEIGHT = 1280, 800

---@param options Options
---@return boolean opened
local function openWindow(options)
    if options.headless then
        return assert(window.openHeadless(WINDOW_WIDTH, WINDOW_HEIGHT))
    end
    ---@type boolean?, string?
    local opened, reason = false, "no display was found"
    if window.displayExists() then
        opened, reason = window.open("Undercroft", WINDOW_WIDTH, WINDOW_HEIGHT)
    end
    if not opened then
        console.note(("undercroft: %s, so this is text mode"):format(reason))
        return false
    end
    audio.open() -- without a device, the game is silent
    return true
end

---@param options Options
return function(options)
    if options.text and (options.frames or options.screenshot or options.input) then
        console.misuse("--text cannot go with --frames, --screenshot or --input")
    end
    for _, fault in ipairs(loadContent()) do
        console.fault(fault)
    end
    if not options.text and openWindow(options) then
        FrameLoop(require("dungeon.Main")(options), options):run()
    elseif options.screenshot then
        console.fault("undercroft: with no display, --screenshot needs --headless")
    else
        require("dungeon.view.TextMode").play(options)
    end
end
