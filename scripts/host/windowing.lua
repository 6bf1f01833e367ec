-- Opening the window, for the commands that have one.
local audio = require("engine.audio")
local window = require("engine.window")

local windowing = {}

local WIDTH_AT_FIRST, HEIGHT_AT_FIRST = 1280, 800

---@param options Options
---@return boolean? opened
---@return string? reason
function windowing.open(options)
    if options.headless then
        return assert(window.openHeadless(WIDTH_AT_FIRST, HEIGHT_AT_FIRST))
    elseif not window.displayExists() then
        return nil, "no display was found"
    end
    local opened, reason = window.open("Undercroft", WIDTH_AT_FIRST, HEIGHT_AT_FIRST)
    if opened then
        audio.open() -- without a device, the game is silent
    end
    return opened, reason
end

return windowing
