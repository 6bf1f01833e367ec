local AttractScreen = require("games.asteroids.view.AttractScreen")
local Fault = require("engine.base.Fault")
local HighScores = require("engine.state.HighScores")
local Menu = require("engine.ui.Menu")
local MenuScreen = require("engine.ui.MenuScreen")
local PlayScreen = require("games.asteroids.view.PlayScreen")
local RecordedRun = require("engine.recording.RecordedRun")
local RunFolder = require("engine.recording.RunFolder")
local Shell = require("engine.ui.Shell")
local Universe = require("games.asteroids.rules.Universe")
local dice = require("engine.state.dice")
local filesMenu = require("engine.ui.filesMenu")
local frame = require("engine.ui.frame")
local game = require("games.asteroids.game")
local guard = require("engine.mods.guard")
local keyMap = require("engine.ui.keyMap")

---Asteroids' screens. The bottom one is attract mode or the game.
---@class AsteroidsApp: Shell
---@field play? AsteroidsPlayScreen
---@field scores HighScores
---@field board string scores with mods are kept apart
---@overload fun(options: Options, reloader: Reloader, old?: AsteroidsApp): AsteroidsApp
local App = class(Shell)

local MEANINGS = {
    north = { "Up", "W", "Pad Up", "Stick Up" },
    south = { "Down", "S", "Pad Down", "Stick Down" },
    confirm = { "Return", "Keypad Enter", "Space", "Pad A" },
    pause = { "Escape", "P", "Pad Start" },
}

local MEANING_OF = keyMap(MEANINGS)

function App:init(options, reloader, old)
    Shell.init(self, options)
    self.scores = HighScores(options.dataDir, "asteroids")
    self.board = #game.library.mods > 0 and "modded" or "standard"
    if old and old.play then
        self:takeOver(old)
    else
        self:attract()
        if options.seed and not old then
            self:startGame(options.seed)
        end
    end
    if not old then
        self:showContentFaults(reloader)
    end
end

---@private
---@param recorded RecordedRun
function App:enter(recorded)
    local best = self.scores:on(self.board)[1]
    self.screens, self.play = {}, PlayScreen(self, recorded, best and best.score)
    self:open(self.play)
end

---Goes on with the game from before a reload.
---@private
---@param old AsteroidsApp
function App:takeOver(old)
    local before = old.play.recorded
    local universe =
        game.decode(before.capture:bytes(), "the new scripts do not fit the game in progress")
    self.board = old.board == "modded" and old.board or self.board
    self:enter(RecordedRun(game, universe, before.recorder, before.count))
    if old:top() ~= old.play then
        self:pause()
    end
end

---@param universe? Universe one whose game is over
---@param rank? integer
function App:attract(universe, rank)
    local began, fault = true, nil
    if not universe then
        universe = Universe(self.options.headless and 0 or dice.freshSeed(), false)
        began, fault = guard.try(universe.begin, universe)
    end
    self.screens = {}
    self:open(AttractScreen(self, universe, rank))
    if not began then
        self:showFaults("A script failed", { fault })
    end
end

---@param seed? integer
function App:startGame(seed)
    local recorder, reason = RunFolder(self.options.dataDir, "asteroids"):claim()
    if not recorder then
        return self:showFaults("The game cannot begin", { Fault("cannot record: " .. reason) })
    end
    local universe, fault = RecordedRun.begin(game, { seed = seed or dice.freshSeed() }, recorder)
    if not universe then
        return self:showFaults("The game cannot begin", { fault })
    end
    self:enter(RecordedRun(game, universe, recorder, 0))
end

---Closes the recording and keeps the score, whether the game was lost or left.
function App:endGame()
    local recorded = self.play.recorded
    local universe, recorder = recorded.run, recorded.recorder
    local score, rank, trouble = universe.score, nil, nil
    self.play = nil
    recorder:close()
    if score.points > 0 then
        rank, trouble =
            self.scores:add(self.board, score.points, universe.seed, "wave " .. score.wave)
    end
    self:attract(universe.result and universe, rank)
    trouble = trouble or recorder.trouble
    if trouble then
        self:showFaults("That game was not all saved", { Fault("cannot save: " .. trouble) })
    end
end

function App:closing()
    if self.play then
        self:endGame()
    end
end

function App:showFiles()
    self:open(filesMenu(self, "Recordings", RunFolder(self.options.dataDir, "asteroids")))
end

function App:leave()
    frame.switchTo("dungeon")
end

function App:pause()
    if self:top() == self.play then
        local screen = MenuScreen(self, "Paused", {
            Menu.choice("Back to the game", self, "close"),
            Menu.choice("End this game", self, "endGame"),
            Menu.quit("Quit"),
        })
        screen.escape = 1
        self:open(screen)
    end
end

function App:open(screen)
    if self.play then
        self.play.controls:init() -- a key may come up unseen behind the dialog
    end
    Shell.open(self, screen)
end

function App:meaningOf(name)
    local meaning, isFlying = MEANING_OF[name], self:top() == self.play
    if meaning == "pause" and not isFlying then
        return "back"
    end
    return meaning
end

function App:keyChanged(name, isDown, repeats)
    if self:top() == self.play and not repeats then
        self.play.controls:keyChanged(name, isDown)
    end
    Shell.keyChanged(self, name, isDown, repeats)
end

function App:letGo()
    if self.play then
        self.play.controls:lift(self.pointerId)
    end
end

function App:focusLost()
    Shell.focusLost(self)
    self:pause()
end

return App
