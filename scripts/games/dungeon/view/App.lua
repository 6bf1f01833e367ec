local Chronicle = require("games.dungeon.saves.Chronicle")
local Fault = require("engine.base.Fault")
local HelpScreen = require("games.dungeon.view.HelpScreen")
local ModsScreen = require("engine.ui.ModsScreen")
local PlayScreen = require("games.dungeon.view.PlayScreen")
local Repertory = require("games.dungeon.rules.Repertory")
local SaveFolder = require("games.dungeon.saves.SaveFolder")
local Session = require("games.dungeon.saves.Session")
local Shell = require("engine.ui.Shell")
local TitleScreen = require("games.dungeon.view.TitleScreen")
local books = require("games.dungeon.view.books")
local campaign = require("games.dungeon.rules.campaign")
local console = require("engine.base.console")
local dialogs = require("games.dungeon.view.dialogs")
local filesMenu = require("engine.ui.filesMenu")
local keys = require("games.dungeon.view.keys")
local library = require("games.dungeon.api.library")
local links = require("games.dungeon.view.links")
local lists = require("engine.base.lists")
local preferences = require("games.dungeon.view.preferences")
local questions = require("games.dungeon.view.questions")
local registry = require("games.dungeon.rules.registry")
local scores = require("games.dungeon.view.scores")
local settings = require("engine.ui.settings")
local sounds = require("games.dungeon.view.sounds")
local sprites = require("games.dungeon.view.sprites")
local takeUp = require("games.dungeon.dev.takeUp")
local window = require("engine.window")

---The dungeon's screens. The bottom one is the title or the game.
---@class App: Shell
---@field folder SaveFolder
---@field chronicle Chronicle
---@field outset Outset the campaign, the hero and the challenge of the next run
---@field consoleKeyIsDown? boolean
---@field play? PlayScreen
---@field hasPlayed? boolean
---@field newMod? string the name of one that has been installed since the last reload
---@field private keyHadMeaning? boolean whether the last one pressed did
---@overload fun(options: Options, reloader: Reloader, old?: App): App
local App = class(Shell)

App.quitLabel = "Save and quit"

local REPEATS_IN_MENUS = { north = true, south = true, east = true, west = true }
-- Unless the player or a mod has given them another use.
local SHIFTS = { ["Left Shift"] = true, ["Right Shift"] = true }
local SYMBOLS = { [">"] = "descend", ["<"] = "ascend" }

---@param asked Outset
---@param folder SaveFolder
---@return string campaign by default, that of the run that was left last
local function firstCampaign(asked, folder)
    local latest = not (campaign.asked or asked.seed) and folder:unfinished()[1]
    return registry:entry("campaign", asked.campaign or "") and asked.campaign
        or latest and SaveFolder.campaignOf(latest)
        or campaign.usual()
end

---@param name string? of an installed mod
---@return string? campaign the one that it brings or adds to
local function campaignOfMod(name)
    local shelved = lists.find(library.shelf.all, function(shelved)
        return name and shelved.installedAs == name and lists.indexOf(library.mods, shelved.mod)
    end)
    return shelved and Repertory.homesOf(shelved.mod)[1].id
end

---@param options Options
---@param reloader Reloader
---@param old? App the one from before a reload, to take over from
function App:init(options, reloader, old)
    Shell.init(self, options)
    keys.checkChoices()
    local asked = old and old.outset or options --[[@as Outset]]
    self.folder = SaveFolder(options.dataDir)
    self:turnTo(campaignOfMod(old and old.newMod) or firstCampaign(asked, self.folder), asked)
    if old and old.play then
        self.play = PlayScreen(self, Session.succeed(old.play.session), old.play)
        self.screens, self.hasPlayed = { self.play }, true
        tween.stopAll()
        self.play:show({ { type = "message", text = "Scripts reloaded.", tone = "quiet" } })
        return
    end

    self:showTitle()
    window.setIcon(sprites.get(campaign.hero().sprite))
    if old and old:isChoosingMods() then
        local oldScreen = old.screens[2] --[[@as ModsScreen]]
        self:open(oldScreen:renewed(self, library))
    elseif options.recording then
        self:enter(takeUp(self.folder, options.recording, options.turn))
        options.recording = nil
        if self.play then
            self.play.dev:use("console")
        end
    elseif options.seed and not (old and old.hasPlayed) then
        self:startRun(options --[[@as Outset]])
    else
        links.offer(self)
    end
    self.hasPlayed = self.hasPlayed or (old and old.hasPlayed)
    self:showContentFaults(reloader)
end

---Makes it the campaign of the title screen, the scores and the next run.
---@param id string
---@param asked? Outset by default, with the hero of its last run that ended
function App:turnTo(id, asked)
    asked = asked or {}
    campaign.cast(id)
    self.chronicle = Chronicle(self.options.dataDir)
    local last = self.chronicle.runs[#self.chronicle.runs]
    local hero = lists.find(campaign.heroes(), function(candidate)
        return candidate.id == (asked.hero or last and last.hero)
    end)
    local challenge = asked.challenge and math.min(asked.challenge, campaign.hardestChallenge())
    self.outset = { campaign = id, hero = hero and hero.id, challenge = challenge }
end

---@param screen Screen
function App:open(screen)
    if self.play then
        self.play.pilot:stop()
    end
    Shell.open(self, screen)
end

---@param id string
function App:command(id)
    self:closeDialogs()
    self.play:press(id)
end

---@return Fault? fault if the run could not be saved
function App:closeSession()
    local fault = self.play and self.play.session:close()
    self.play = nil
    tween.stopAll()
    if fault then
        console.fault(fault)
    end
    return fault
end

function App:showTitle()
    local fault = self:closeSession()
    self.screens = {}
    campaign.cast(self.outset.campaign, self.outset.hero)
    self:open(TitleScreen(self))
    if fault then
        self:showFaults("The run was not saved", { fault })
    end
end

---@private
---@param session Session?
---@param events Event[]|Fault
function App:enter(session, events)
    if not session then
        campaign.cast(self.outset.campaign, self.outset.hero)
        return self:showFaults("The run cannot be opened", {
            events --[[@as Fault]],
        })
    end
    self:closeSession()
    if session.run.campaignId ~= self.outset.campaign then
        self:turnTo(session.run.campaignId)
        session.run:install()
    end
    self.screens, self.play, self.hasPlayed = {}, PlayScreen(self, session), true
    self:open(self.play)
    self.play:show(events --[=[@as Event[]]=])
    self.play:adoptSettings()
end

---@param outset Outset
function App:startRun(outset)
    outset = lists.copy(outset)
    outset.campaign, outset.settings = self.outset.campaign, preferences.forNewRun()
    self:enter(Session.start(self.folder, outset))
end

---With the hero and the challenge that have been chosen.
---@param mode Mode
function App:setOut(mode)
    self:startRun({ mode = mode, hero = self.outset.hero, challenge = self.outset.challenge })
end

---@param mode? Mode of a run to start afterward; without one, the title comes back
function App:askForHero(mode)
    self:open(questions.hero(self, function()
        if mode then
            return self:setOut(mode)
        end
        self:showTitle()
    end))
end

function App:startDailyRun()
    self:startRun({ mode = scores.DAILY_MODE, seed = scores.dailySeed() })
end

---@param runs SavedRun[]
function App:showSavedRuns(runs)
    self:open(dialogs.savedRuns(self, runs))
end

function App:showFiles()
    self:open(filesMenu(self, "Saves and recordings", self.folder))
end

function App:takeSave(path)
    local stem, reason = self.folder:adopt(path)
    if not stem then
        return self:showFaults("That was not opened", { Fault(tostring(reason)) })
    end
    self:showTitle()
    self:resumeRun(stem)
end

function App:showMods()
    self:open(ModsScreen(self, library))
end

---The run is put away first, so that the new mod does not change it unasked.
function App:installed(name)
    self.newMod = name
    self:showTitle()
    self:open(ModsScreen(self, library, name))
end

function App:askForCampaign()
    self:open(questions.campaign(self))
end

function App:music()
    local level = self.play and self.play.session.run.level
    local id = level and sounds.musicOf(level) or not level and campaign.get().music
    return id and registry:get("music", id) or nil
end

function App:showHighScores()
    self:open(books.highScores(self))
end

function App:showSettings()
    self:open(dialogs.settings(self))
end

function App:showHelp()
    self:open(HelpScreen(self))
end

---@param stem string
function App:resumeRun(stem)
    self:enter(Session.resume(stem))
end

function App:meaningOf(name)
    if self:top() == self.play then
        return keys.inPlay(name)
    end
    return keys.inMenu(name)
end

function App:magnification()
    return settings.values["text-size"] / 100, self.play ~= nil
end

function App:acknowledge(screen)
    if screen ~= self.play or self:top() ~= screen then
        sounds.click()
    end
end

function App:closing()
    self:closeSession()
end

---@param name string
---@param isDown boolean
---@param repeats? boolean
function App:keyChanged(name, isDown, repeats)
    local play, screen = self.play, self:top()
    self.consoleKeyIsDown = name == "`" and isDown
    if play and SHIFTS[name] and not keys.inPlay(name) then
        play.isShifted = isDown
        play.pilot:release()
    end
    if not isDown then
        local held = keys.inPlay(name)
        return held and play and play.pilot:release(held)
    end
    local meaning = self:meaningOf(name)
    keys.isPadInUse, self.keyHadMeaning = keys.isOnPad(name), meaning ~= nil or screen.key ~= nil
    if
        (repeats and screen.ignoresRepeats) or (play and play.dev and play.dev:key(name, repeats))
    then
        return
    end
    local mayRepeat = screen ~= play and REPEATS_IN_MENUS[meaning]
    Shell.keyChanged(self, name, isDown, repeats and not mayRepeat)
end

---@param touch Touch
function App:touched(touch)
    keys.isPadInUse = false
    Shell.touched(self, touch)
end

function App:rightClicked(x, y)
    keys.isPadInUse = false
    Shell.rightClicked(self, x, y)
    local screen = self:top()
    if screen == self.play then
        self.play:lookAt(self.buttons.pointer)
    elseif screen.hidesControls then
        screen:press("back")
    end
end

---@private
---@return boolean
function App:isOnMap()
    return self.play ~= nil and (self:top() == self.play or self:top().hidesControls == true)
end

function App:scrolled(notches)
    if self:isOnMap() then
        self.play:zoom(notches > 0 and 1 or -1)
    elseif self.buttons.column then
        Shell.scrolled(self, notches)
    else
        self:top():press(notches > 0 and "north" or "south")
    end
end

function App:pinched(direction)
    if self:isOnMap() then
        self.play:zoom(direction)
    end
end

---Symbols come as text, because their keys differ from one layout to the next.
---@param typed string
function App:typed(typed)
    local screen = self:top()
    if screen.typed then
        screen:typed(typed)
    elseif self.keyHadMeaning then
        return -- on this layout the symbol shares a key that has already acted
    elseif typed == "?" then
        self:top():press("help")
    elseif SYMBOLS[typed] and self:top() == self.play then
        self.play:press(SYMBOLS[typed])
    end
end

function App:focusLost()
    Shell.focusLost(self)
    if self.play then
        self.play.isShifted = false
    end
end

function App:letGo()
    if self.play then
        self.play.pilot:release()
    end
end

return App
