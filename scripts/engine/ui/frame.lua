-- What a game may ask of the frame loop. Left alone, the loop draws only after an input and
-- while a tween runs.
local frame = {
    ---When to draw again without being prompted, on the ElapsedTime clock.
    wakeTime = 0,
    isQuitting = false,
    ---Whether the frame just drawn has somewhere to type.
    wantsText = false,
    ---@type string? the game to go on to, in the same window
    nextGame = nil,
    ---@type Recording? one of that game, to be watched in its place
    nextRecording = nil,
}

---@param seconds? number from now; by default, the next frame
function frame.redrawIn(seconds)
    frame.wakeTime = math.min(frame.wakeTime, ElapsedTime + (seconds or 0))
end

function frame.quit()
    frame.isQuitting = true
end

---@param game string
function frame.switchTo(game)
    frame.isQuitting, frame.nextGame = true, game
end

---Leaves the game for the viewer. It starts again when that is closed.
---@param recording Recording
function frame.watch(recording)
    frame.switchTo(recording.facts.game)
    frame.nextRecording = recording
end

return frame
