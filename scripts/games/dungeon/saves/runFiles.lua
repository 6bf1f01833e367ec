-- Reading a run back from its save and its recording. A fault is raised, and changes neither.
local Edition = require("engine.recording.Edition")
local Fault = require("engine.base.Fault")
local Playback = require("engine.recording.Playback")
local Recording = require("engine.recording.Recording")
local game = require("games.dungeon.game")
local guard = require("engine.mods.guard")
local runSettings = require("games.dungeon.rules.run.runSettings")
local saveFile = require("engine.state.saveFile")
local storage = require("engine.storage")
local upgrade = require("games.dungeon.saves.upgrade")
local verdict = require("engine.recording.verdict")

local runFiles = {}

---@param run GameRunner
---@return table<string, string|integer> facts what the run started from
function runFiles.origins(run)
    return {
        seed = run.seed,
        mode = run.mode,
        campaign = run.campaignId,
        hero = run.hero,
        challenge = run.challenge,
        settings = runSettings.toWords(run.settings),
    }
end

---@param stem string
---@return string path a run keeps the name that its recording began with
function runFiles.recordingOf(stem)
    local journal = stem .. ".journal"
    return storage.read(journal, Recording.LARGEST_FILE) and journal or stem .. ".recording"
end

---A mod that is gone matters only if the state holds one of its names.
---@param save Save
---@param path string
local function checkMods(save, path)
    local loaded = " " .. game.library:modIds() .. " "
    for id in (save.summary.mods or ""):gmatch("%S+") do
        if not loaded:find(" " .. id .. " ", 1, true) and save.bytes:find(id .. ":", 1, true) then
            error(Fault(("%s: this run needs the mod '%s'"):format(path, id)))
        end
    end
end

---A run as its files leave it.
---@class RestoredRun
---@field run GameRunner
---@field count integer of commands since it began
---@field summary table<string, string> its save's
---@field recording? Recording nil if it has been lost
---@field warning? string if the turns since the save went differently

---@param path string
---@return Save save
---@return integer count
local function readSave(path)
    local save, reason = saveFile.read(path)
    local count = save and math.tointeger(tonumber(save.summary.commands or ""))
    if not (save and count and count >= 0) then
        error(Fault(reason or path .. ": not a dungeon save"))
    end
    checkMods(save, path)
    return save, count
end

---@param rules Game
---@param recording Recording
---@param run any
---@param count integer
---@return Playback playback at the recording's end
local function playOut(rules, recording, run, count)
    local playback = Playback(rules, recording)
    playback:beginAt(run, count)
    repeat
    until not playback:advance()
    if playback.halt and verdict.isSameContent(recording, rules) then
        local complaint = "this line is damaged (%s). Move this file away to continue from the "
            .. "last full save."
        local place = { file = recording.path, line = playback.haltedAt }
        error(Fault(complaint:format(playback.halt.message), place))
    end
    return playback.halt and error(playback.halt) or playback
end

---@param edition string
---@param recording Recording
---@param save Save
---@param count integer
---@return Playback
local function playOutOnEdition(edition, recording, save, count)
    local rules = Edition(edition):game(game.name)
    rules.library:load(game.library.choice)
    return playOut(rules, recording, rules.decode(save.bytes, recording.path), count)
end

---@param playback Playback
---@return string? warning
local function warningOf(playback)
    local recording, divergence = playback.recording, playback.divergence
    if divergence and verdict.isSameContent(recording, playback.game) then
        local warning = "Line %d of %s is damaged, so the last turns may have gone differently."
        return warning:format(divergence.entry.line, recording.path:match("[^/]*$"))
    end
    return divergence and "The scripts have changed, so the last turns went differently."
end

---Turns that were played after the save are played again, by the rules that they were played by.
---@param stem string
---@param recorder Recorder
---@return RestoredRun
function runFiles.restore(stem, recorder)
    local path = stem .. ".save"
    local save, count = readSave(path)
    local recording = recorder:read()
    local restored = { count = count, summary = save.summary, recording = recording }
    local hasMore = recording ~= nil and recording.last.number > count
    local edition = recording and hasMore and Edition.of(recording)
    local playback
    if recording and edition then
        -- A mod that has moved on may no longer fit those rules. Then today's must do.
        local played, result = guard.try(playOutOnEdition, edition, recording, save, count)
        playback = played and result or nil
        save.bytes = playback and playback.capture:bytes() or save.bytes
    end
    restored.run = game.decode(upgrade(save), path)
    if recording and hasMore and not playback then
        playback = playOut(game, recording, restored.run, count)
        restored.run = playback.run
    end
    if playback then
        restored.count, restored.warning = playback.number, warningOf(playback)
    end
    return restored
end

---Copies a file to one with a release in its name, and never over another.
---@param path string
---@param maker string the release that wrote it
---@return string copy its path
function runFiles.keepCopy(path, maker)
    local bytes, reason = storage.read(path, Recording.LARGEST_FILE)
    local stem, extension = path:match("^(.*)(%.%a+)$")
    local name = ("%s-%s"):format(stem, maker:gsub("[^%w.]", "_"):sub(1, 20))
    local copy, number = name .. extension, 1
    while bytes and (storage.read(copy, Recording.LARGEST_FILE) or bytes) ~= bytes do
        number = number + 1
        copy = ("%s-%d%s"):format(name, number, extension)
    end
    if bytes then
        reason = select(2, storage.replace(copy, bytes))
    end
    return reason and error(Fault("cannot keep a copy: " .. reason)) or copy
end

return runFiles
