-- The window, for the commands that have one.
local FrameLoop = require("engine.host.FrameLoop")
local Reloader = require("engine.host.Reloader")
local audio = require("engine.audio")
local frame = require("engine.ui.frame")
local games = require("engine.mods.games")
local project = require("engine.host.project")
local window = require("engine.window")

local windowing = {}

local WIDTH_AT_FIRST, HEIGHT_AT_FIRST = 1280, 800

---Call it before loading a game's scripts, so that the window gets ready meanwhile.
---@param options Options
function windowing.prepare(options)
    if not (options.headless or options.text) then
        window.prepare()
    end
end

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

---Runs a game in the open window, and then any other that the player goes on to.
---@param reloader Reloader with that game loaded
---@param options Options
function windowing.play(reloader, options)
    local loop = FrameLoop(options)
    loop:run(project(games.appModule(reloader.game), options, reloader))
    while frame.nextGame do
        local game = frame.nextGame --[[@as string]]
        frame.nextGame, options.seed = nil, nil
        tween.stopAll()
        Reloader.forget()
        reloader = Reloader.start(game, options)
        loop:run(project(games.appModule(game), options, reloader))
    end
end

return windowing
