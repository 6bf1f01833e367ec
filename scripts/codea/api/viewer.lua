-- The viewer and the device, under their new names and their old.
local check = require("codea.api.check")
local images = require("codea.api.image")
local output = require("codea.api.output")
local run = require("codea.api.run")
local screen = require("codea.api.screen")

local globals = run.globals

local viewer = { retainedBacking = false, preferredFPS = 60, isPresenting = false }

function viewer.close()
    run.request = "close"
end

function viewer.restart()
    run.request = "restart"
end

function viewer.snapshot()
    return images.copyOf(screen)
end

function viewer.alert(message, title)
    output.print(("%s: %s"):format(title or "Alert", message))
end

globals.close, globals.restart, globals.alert = viewer.close, viewer.restart, viewer.alert

function globals.displayMode(mode)
    if mode == nil then
        return screen.mode
    end
    screen.mode = check.whole(mode, 1, "displayMode")
end

local displayMode = globals.displayMode
globals.viewer = setmetatable(viewer, {
    __index = function(_, field)
        return field == "mode" and screen.mode or nil
    end,
    __newindex = function(_, field, value)
        if field == "mode" then
            displayMode(value)
        else
            rawset(viewer, field, value)
        end
    end,
})

-- Old pixels are always kept, so this is only remembered.
globals.RETAINED = 1

function globals.backingMode(mode)
    if mode == nil then
        return viewer.retainedBacking and 1 or 0
    end
    viewer.retainedBacking = mode == 1
end

globals.layout = { COMPACT = 1, REGULAR = 2, horizontal = 2, vertical = 2 }
globals.layout.safeArea = { top = 0, left = 0, bottom = 0, right = 0 }

function globals.deviceMetrics()
    return { platform = "Undercroft", platformName = "Undercroft", hwmodel = "Undercroft" }
end

-- The project's own, and not the desktop's, which is none of its business.
local pasteboard = {}
globals.pasteboard = pasteboard

function pasteboard.copy(value)
    local isImage = check.kind(value) == "image"
    pasteboard.image, pasteboard.text = isImage and value or nil, not isImage and value or nil
end

---@param what string
---@return function standIn for something that a project can go on without
local function skipped(what)
    return function()
        run:warn(what .. " is not supported, so nothing happens")
    end
end

local function never()
    return false
end

viewer.share, globals.openURL = skipped("viewer.share"), skipped("openURL")
globals.startRecording, globals.stopRecording = skipped("recording"), skipped("recording")
globals.createProject, globals.deleteProject = skipped("createProject"), skipped("deleteProject")
globals.isRecording, globals.setInstructionLimit = never, never

globals.location = { enable = skipped("location"), disable = never, available = never }
globals.mic = { start = skipped("the microphone"), stop = never, amplitude = 0, frequency = 0 }

local speech = { say = skipped("speech"), stop = never, pause = never, continue = never }
speech.speaking, speech.paused, speech.voices = false, false, {}
speech.pitch, speech.rate, speech.volume, speech.preDelay, speech.postDelay = 1, 0.5, 1, 0, 0
globals.speech = setmetatable(speech, {
    __call = function(_, words)
        return { text = words }
    end,
})
