-- The window, for the commands that have one.
local Edition = require("engine.recording.Edition")
local FrameLoop = require("engine.host.FrameLoop")
local Reloader = require("engine.host.Reloader")
local audio = require("engine.audio")
local frame = require("engine.ui.frame")
local games = require("engine.mods.games")
local lists = require("engine.base.lists")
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

---@param game string
---@param options Options
---@return Reloader
local function loadInstead(game, options)
    tween.stopAll()
    Reloader.forget()
    return Reloader.start(game, options)
end

---It runs on the rules that made it, with those of the installed mods that it names.
---@param recording Recording
---@param options Options
---@param gameBehind string
---@return GameHooks
local function viewerOf(recording, options, gameBehind)
    options = lists.copy(options)
    options.recording, options.turn, options.campaign = recording, nil, nil
    options.gameBehind = gameBehind
    options.installedIds, options.edition = recording:modIds(), Edition.of(recording)
    return project("engine.ui.Viewer", options, loadInstead(recording.facts.game, options))
end

---Runs a game in the open window, and then whatever the player goes on to.
---@param reloader Reloader with that game loaded
---@param options Options
function windowing.play(reloader, options)
    local loop, game = FrameLoop(options), reloader.game
    loop:run(project(games.appModule(game), options, reloader))
    while frame.nextGame do
        local nextGame, recording = frame.nextGame, frame.nextRecording
        frame.nextGame, frame.nextRecording, options.seed = nil, nil, nil
        if recording then
            loop:run(viewerOf(recording, options, game))
        else
            game = nextGame --[[@as string]]
            loop:run(project(games.appModule(game), options, loadInstead(game, options)))
        end
    end
end

return windowing
