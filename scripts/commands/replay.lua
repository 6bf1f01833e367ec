-- `undercroft replay`: shows a recording, or verifies any number of them.
local Edition = require("engine.recording.Edition")
local FrameLoop = require("engine.host.FrameLoop")
local Progress = require("engine.host.Progress")
local Reloader = require("engine.host.Reloader")
local blame = require("engine.mods.blame")
local console = require("engine.base.console")
local jobs = require("engine.host.jobs")
local project = require("engine.host.project")
local verify = require("commands.verify")
local watchable = require("engine.recording.watchable")
local windowing = require("engine.host.windowing")

---Chooses the rules that the recording names and, of the installed mods, those that it names.
---@param path string
---@param options Options
---@return Recording
local function open(path, options)
    local recording = watchable(path)
    options.installedIds, options.edition = recording:modIds(), Edition.of(recording)
    return recording
end

---@param options Options as `open` has left them
---@return boolean
local function needsOnlyWhatIsShipped(options)
    return not (options.edition or options.installedIds[1] or options.mods)
end

---@param recording Recording the one that was last opened
---@param options Options
---@param shipped? Reloader a game that has been loaded, with no mods
local function verifyOne(recording, options, shipped)
    local game = recording.facts.game
    if shipped and not (shipped.game == game and needsOnlyWhatIsShipped(options)) then
        Reloader.forget()
        shipped = nil
    end
    verify(recording, shipped or Reloader(game, options), options)
end

---Each job is a copy of this process, so the first recording's game is loaded here, once for all
---that need it. No file is read twice, since it may be a pipe.
---@param options Options
---@return fun(number: integer) job verifies the recording at that place among the operands
local function prepareJobs(options)
    local paths = options.operands
    local isSound, first = xpcall(open, blame.caught, paths[1], options)
    local isShared = isSound and needsOnlyWhatIsShipped(options)
    local shipped = isShared and Reloader(first.facts.game, options) or nil
    jobs.favourSpeed()
    return function(number)
        if number == 1 and not isSound then
            blame.passOn(first --[[@as Fault]])
        end
        verifyOne(number == 1 and first or open(paths[number], options), options, shipped)
    end
end

---@param options Options
local function verifyAll(options)
    local paths, verified, job = options.operands, 0, prepareJobs(options)
    local progress = Progress(#paths, "recordings")
    jobs.each({ 1, #paths }, options.jobs, function(number)
        console.forgetFaults()
        local succeeded, fault = xpcall(job, blame.caught, number)
        return tostring(succeeded and console.status() or console.fault(fault --[[@as Fault]]))
    end, function(number, status, reason)
        verified = verified + (status == tostring(console.FINE) and 1 or 0)
        if reason then
            console.fault(("%s: %s"):format(paths[number], reason))
        end
        progress:step()
    end)
    progress:finish()
    local total = ("%d of %d recordings verified"):format(verified, #paths)
    if verified < progress.done then
        return console.fault("undercroft: " .. total)
    end
    console.write(total, "\n")
end

---@param options Options
local function show(options)
    local recording = open(options.operands[1], options)
    local reloader = Reloader.start(recording.facts.game, options)
    local opened, reason = windowing.open(options)
    if not opened then
        return console.fault(("undercroft: %s; --verify needs none"):format(reason))
    end
    options.recording = recording
    FrameLoop(options):run(project("engine.ui.Viewer", options, reloader))
end

---Play goes on under today's rules, whichever made the recording.
---@param options Options
local function takeUp(options)
    local recording = open(options.operands[1], options)
    if recording.facts.game ~= "dungeon" then
        console.misuse("--dev is for recordings of the dungeon")
    end
    options.recording, options.edition = recording, nil
    require("games.dungeon.commands.play")(options)
end

---@param options Options
return function(options)
    if
        options.verify and (options.screenshot or options.input or options.frames or options.turn)
    then
        console.misuse("--verify cannot go with --turn, --frames, --screenshot or --input")
    elseif options.verify and options.dev then
        console.misuse("--verify cannot go with --dev")
    elseif options.text and not options.dev then
        console.misuse("--text needs --dev")
    elseif #options.operands > 1 and not options.verify then
        console.misuse("only --verify takes more than one file")
    elseif #options.operands > 1 then
        verifyAll(options)
    elseif options.verify then
        verifyOne(open(options.operands[1], options), options)
    elseif options.dev then
        takeUp(options)
    else
        show(options)
    end
end
