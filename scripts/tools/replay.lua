-- `undercroft replay`: shows a recording, or verifies any number of them.
local Fault = require("lib.Fault")
local FrameLoop = require("host.FrameLoop")
local Recording = require("recording.Recording")
local Reloader = require("host.Reloader")
local blame = require("lib.blame")
local console = require("host.console")
local games = require("lib.games")
local jobs = require("lib.jobs")
local lists = require("lib.lists")
local project = require("host.project")
local verdict = require("recording.verdict")
local verify = require("recording.verify")
local windowing = require("host.windowing")

---Of the installed mods, those that the recording names are loaded and no others.
---@param path string
---@param options Options
---@return Recording
local function open(path, options)
    local recording = Recording.read(path)
    local remark = verdict.ofRelease(recording)
    if remark then
        console.note(path .. ": " .. remark)
    end
    if not lists.indexOf(games, recording.facts.game) then
        error(Fault(("%s: this Undercroft has no game '%s'"):format(path, recording.facts.game)))
    elseif recording.last == recording.first then
        error(recording.damage or Fault(path .. ": this recording is cut short before its start"))
    end
    options.installedIds = recording:modIds()
    return recording
end

---@param options Options
local function verifyAll(options)
    local paths, verified = options.operands, 0
    jobs.each({ 1, #paths }, options.jobs, function(number)
        console.forgetFaults()
        local succeeded, fault = xpcall(function()
            verify(open(paths[number], options), options)
        end, blame.caught)
        return tostring(succeeded and console.status() or console.fault(fault --[[@as Fault]]))
    end, function(number, status, reason)
        verified = verified + (status == tostring(console.FINE) and 1 or 0)
        if reason then
            console.fault(("%s: %s"):format(paths[number], reason))
        end
    end)
    local total = ("%d of %d recordings verified"):format(verified, #paths)
    if verified < #paths then
        return console.fault("undercroft: " .. total)
    end
    io.write(total, "\n")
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
    FrameLoop(options):run(project("recording.Viewer", options, reloader))
end

---@param options Options
return function(options)
    if
        options.verify and (options.screenshot or options.input or options.frames or options.turn)
    then
        console.misuse("--verify cannot go with --turn, --frames, --screenshot or --input")
    elseif #options.operands > 1 and not options.verify then
        console.misuse("only --verify takes more than one file")
    elseif #options.operands > 1 then
        verifyAll(options)
    elseif options.verify then
        verify(open(options.operands[1], options), options)
    else
        show(options)
    end
end
