-- Words for how a playback compares with its recording.
local Edition = require("engine.recording.Edition")
local Recording = require("engine.recording.Recording")
local release = require("engine.base.release")

local verdict = {}

---@param recording Recording
---@return string? remark if it was made by rules that this release does not have
function verdict.ofRelease(recording)
    local maker = recording.facts.release
    local format = recording.version > Recording.VERSION
            and (", in the newer format %d"):format(recording.version)
        or ""
    if maker and (maker == release or Edition.of(recording)) and format == "" then
        return nil
    end
    local name = maker and "Undercroft " .. maker or "an Undercroft that gave no name"
    return ("recorded by %s%s; this is %s"):format(name, format, release)
end

---@param recording Recording
---@param game Game
---@return boolean
function verdict.isSameContent(recording, game)
    for _, content in ipairs(recording.contents) do
        if content:match("^%S*") ~= game.library:fingerprint() then
            return false
        end
    end
    return true
end

---@param recording Recording
---@param game Game
---@return string
function verdict.ofContent(recording, game)
    if verdict.isSameContent(recording, game) then
        return "the content has not changed"
    elseif not recording.facts.content then
        return "the content may have changed"
    end
    local words = #recording.contents > 1 and "the content changed while it was being recorded"
        or "the content has changed since it was recorded"
    local were, are = table.concat(recording:modIds(), " "), game.library:modIds()
    if were == are then
        return words
    end
    local mods = "%s (mods then: %s; now: %s)"
    return mods:format(words, were == "" and "none" or were, are == "" and "none" or are)
end

---@param divergence Divergence
---@return string words such as "turn 57 (north) differs"
function verdict.ofDivergence(divergence)
    local entry, first, last = divergence.entry, divergence.first, divergence.last
    local turns = first == last and "turn " .. last
        or ("turn %d (or one since %d)"):format(last, first)
    local what = entry.note == "begin" and "the start" or entry.note or entry.command
    return ("%s differs, at '%s'"):format(turns, what)
end

return verdict
