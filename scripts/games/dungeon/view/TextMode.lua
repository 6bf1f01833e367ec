local Activity = require("games.dungeon.rules.run.Activity")
local Chronicle = require("games.dungeon.saves.Chronicle")
local SaveFolder = require("games.dungeon.saves.SaveFolder")
local Session = require("games.dungeon.saves.Session")
local Workbench = require("games.dungeon.dev.Workbench")
local aims = require("games.dungeon.view.aims")
local campaign = require("games.dungeon.rules.campaign")
local commands = require("games.dungeon.rules.run.commands")
local console = require("engine.base.console")
local describe = require("games.dungeon.view.describe")
local displays = require("games.dungeon.rules.displays")
local guard = require("engine.mods.guard")
local keepsakes = require("games.dungeon.view.keepsakes")
local lamps = require("games.dungeon.view.lamps")
local lists = require("engine.base.lists")
local memoirs = require("games.dungeon.view.memoirs")
local preferences = require("games.dungeon.view.preferences")
local printable = require("engine.base.printable")
local settings = require("engine.ui.settings")
local spelling = require("engine.base.spelling")
local takeUp = require("games.dungeon.dev.takeUp")
local textMap = require("games.dungeon.view.textMap")
local textQueries = require("games.dungeon.view.textQueries")
local texts = require("engine.base.texts")

---The dungeon on standard input and output, one command a line.
---@class TextMode
---@field session Session
---@field options Options
---@field chronicle Chronicle
---@field workbench? Workbench
---@field history string[] the latest messages
---@field private messages string[] not yet printed
---@field private doubted? string the last command, if it was held back until it is given again
---@field private asked? string the choice that was last put
---@field private news? string about the score, once the run is over
---@overload fun(session: Session, options: Options): TextMode
local TextMode = class()

local SHORT_FORMS = {
    n = "north",
    s = "south",
    e = "east",
    w = "west",
    x = "explore",
    i = "sheet",
    inventory = "sheet",
    l = "look",
    q = "quit",
    ["?"] = "help",
}
local CELLS_ACROSS, LEAST_ROWS, LONGEST_COMMAND, MESSAGES_KEPT = 19, 7, 200, 50
local NOT_TEXT = "that line was ignored: it is not UTF-8, or it has a control character, "
    .. "such as an arrow key sends"

---@param format string
local function say(format, ...)
    console.write(format:format(...), "\n")
end

function TextMode:init(session, options)
    self.session, self.options, self.messages, self.history = session, options, {}, {}
    self.chronicle = Chronicle(options.dataDir)
    self.workbench = options.dev and Workbench(session) or nil
end

---@private
---@param events Event[]
function TextMode:collect(events)
    for _, event in ipairs(events) do
        if event.type == "message" and event.tone == "hint" then
            table.insert(self.messages, "Hint: " .. event.text:gsub("{(%a+)}", "`%1`"))
        elseif event.type == "message" or event.type == "printed" then
            table.insert(self.messages, event.text)
        elseif event.type == "fault" then
            console.fault(event.fault)
        end
    end
    self.news = keepsakes.record(self.session, events, self.chronicle, self.options.dataDir)
        or self.news
end

---@param run GameRunner
local function sayWarnings(run)
    local statuses = lists.map(describe.statuses(run.player), function(status)
        return status.label
    end)
    if #statuses > 0 then
        say("%s is: %s", campaign.hero().name, table.concat(statuses, ", "))
    end
    local monsters = lists.map(run.player:monstersInSight(), function(monster)
        local glyph, name = textMap.glyphOf(monster), monster:wording("name")
        return ("%s %s (%s)"):format(glyph, name, describe.awareness(monster))
    end)
    if #monsters > 0 then
        say("In sight: %s", table.concat(monsters, ", "))
    end
    local threatened = describe.threatened(run)
    if next(threatened) then
        local advice = threatened[run.player:tile()] and "{hero} is on one!"
            or "{hero} is not on one."
        say("%s marks the cells about to be struck. %s", textMap.DANGER, campaign.words(advice))
    end
end

---@param run GameRunner
---@return string
local function statusLineOf(run)
    local player = run.player
    local parts = {
        describe.depth(run.level) or describe.region(run.level),
        ("Health %d/%d"):format(player.sheet.health, player.sheet.maxHealth),
        "Gold " .. player.gold,
    }
    if campaign.get().lamp then
        table.insert(parts, ("Lamp %s  Oil %d"):format(lamps.stateOf(player), player.oil))
    end
    for _, reading in ipairs(displays.readings(run)) do
        local form = reading.share and "%s %s" or "%s: %s"
        local words = reading.share and reading.words:gsub(" ", "") or reading.words
        table.insert(parts, form:format(reading.meter.name, words))
    end
    return table.concat(parts, "  ")
end

---Gives the run whatever the player has chosen among content's settings.
function TextMode:adoptSettings()
    for _, line in ipairs(preferences.commandsFor(self.session.run)) do
        self:conclude(self.session:perform(line))
    end
end

---A choice is put in full once, and after that only mentioned.
---@private
---@param question Question?
function TextMode:ask(question)
    local words = question and textQueries.wordsOf(question, self.session.run.player)
    if words and words ~= self.asked then
        say("%s", words)
    elseif words then
        say("A choice is waiting. `choice` shows it.")
    end
    self.asked = words
end

---@private
function TextMode:show()
    local run = self.session.run
    local rows = math.max(LEAST_ROWS, run.player:sightRadius()) + 1
    say("\n%s", textMap.around(run.level, CELLS_ACROSS, rows))
    say("%s", statusLineOf(run))
    local question = not run.result and run.choices:current() or nil
    for _, message in ipairs(self.messages) do
        if not (question and question.prompt == message) then -- which is put below
            say("%s", message)
        end
        table.insert(self.history, message)
    end
    local first = math.max(1, #self.history - MESSAGES_KEPT + 1)
    self.messages, self.history = {}, table.move(self.history, first, #self.history, 1, {})
    if not run.result then
        sayWarnings(run)
        return self:ask(question)
    end
    local ending = describe.ending(run)
    say("%s Score %d, seed %d.", ending.summary, run.score:total(), run.seed)
    say("%s\n%s", ending.epilogue, memoirs.storyOf(keepsakes.accountOf(run)))
    if self.news then
        say("%s", self.news)
    end
end

---@private
---@param events Event[]?
---@param fault Fault? in their place
---@return Event[]?
function TextMode:conclude(events, fault)
    if fault then
        console.fault(fault)
        table.insert(self.messages, "A script failed, so that turn was undone.")
    end
    self:collect(events or {})
    return events
end

---@private
---@param line string
function TextMode:pursue(line)
    local activity = Activity(line)
    repeat
        local command, remark = self.session:plan(activity)
        local events = command and self:conclude(self.session:perform(command))
        activity:notice(events or {}, self.session.run.player)
        self.messages[#self.messages + 1] = remark
    until not events
end

---@private
---@param line string
function TextMode:obey(line)
    local queries = lists.map(textQueries.ALL, function(query)
        return query[1]
    end)
    local command, words = commands.parse(line)
    local doubted = self.doubted
    self.doubted = nil
    local isQuery = lists.indexOf(queries, line) and not (command and textQueries.NEWER[line])
    if isQuery or textQueries.WITH_WORDS[words[1]] and not command then
        return textQueries[line:match("%a+")](self, line:match(" (.*)"))
    elseif not command then
        for _, known in ipairs(campaign.inForce("command")) do
            table.insert(queries, known.id)
        end
        return console.note(spelling.unknown("command", words[1], queries))
    elseif command.usage and #words == 0 then
        return console.note(("usage: %s %s"):format(command.id, command.usage))
    elseif self.session.run.result then
        return say("This run is over. Start Undercroft again for a new one.")
    elseif command.plan then
        self:pursue(line)
    else
        local whole = table.concat({ command.id, table.unpack(words) }, " ")
        local run = self.session.run
        whole = commands.withFullNames(run, whole)
        if whole ~= doubted and aims.catches(aims.of(run, whole), run.player) then
            self.doubted = whole
            return say("%s", campaign.words("That would catch {hero} too. Give it again to do it."))
        end
        self:conclude(self.session:perform(whole))
    end
    self:show()
end

---@private
---@param typed string
---@return boolean? taken whether it was a command of --dev's
function TextMode:obeyDev(typed)
    local workbench, code = self.workbench, typed:match("^lua%s+(.*)")
    if workbench and code then
        self:conclude(workbench:evaluate(code))
    elseif workbench and (typed == "rewind" or typed == "again") then
        self:conclude(workbench[typed](workbench))
    else
        return false
    end
    self:show()
    return true
end

---@param typed string one line
---@return boolean goesOn false after `quit`
function TextMode:read(typed)
    typed = texts.trim(texts.unmarked(typed))
    local line = typed:lower():gsub("%s+", " ")
    line = SHORT_FORMS[line] or line
    local succeeded, fault = guard.tryWithReserve(function()
        if printable(typed) ~= typed then
            return console.note(NOT_TEXT)
        elseif line == "" or line == "quit" or self:obeyDev(typed) then
            return
        elseif #line > LONGEST_COMMAND then
            return console.note(
                ("a command may have at most %d characters"):format(LONGEST_COMMAND)
            )
        end
        self:obey(line)
    end)
    if not succeeded then
        console.fault(fault)
    end
    io.stdout:flush()
    return line ~= "quit"
end

function TextMode:close()
    local fault = self.session:close()
    return fault and console.fault(fault)
end

---@param summary table<string, string> a save's
---@param options Options
---@return boolean
local function isAsAsked(summary, options)
    local hero, challenge = summary.hero or campaign.get().hero, tonumber(summary.challenge) or 0
    return (options.mode or summary.mode) == summary.mode
        and (options.hero or hero) == hero
        and (options.challenge or challenge) == challenge
end

---@param options Options
---@return Session? session
---@return Event[]|Fault
local function openSession(options)
    local folder = SaveFolder(options.dataDir)
    if options.recording then
        return takeUp(folder, options.recording, options.turn)
    end
    local latest = not options.seed
        and lists.find(folder:unfinishedOf(campaign.usual()), function(saved)
            return not saved.summary or isAsAsked(saved.summary, options)
        end)
    if latest then
        return Session.resume(latest.stem)
    end
    local outset = lists.copy(options) --[[@as Outset]]
    outset.campaign, outset.settings = campaign.usual(), preferences.forNewRun()
    return Session.start(folder, outset)
end

---@param options Options
---@return TextMode? mode nil if no run could be opened
function TextMode.open(options)
    if campaign.inForce("setting")[1] then
        settings.load(options.dataDir)
    end
    local session, events = openSession(options)
    if not session then
        console.fault(events --[[@as Fault]])
        if not (options.seed or options.recording) then
            console.note("To start a new run instead, give --seed N.")
        end
        return nil
    end
    local mode = TextMode(session, options)
    say(
        "%s: seed %d, %s mode. Type help for the commands.",
        campaign.get().title or campaign.get().name,
        session.run.seed,
        session.run.mode
    )
    mode:collect(events --[=[@as Event[]]=])
    mode:adoptSettings()
    local shown, fault = guard.tryWithReserve(mode.show, mode)
    if not shown then
        console.fault(fault)
    end
    io.stdout:flush()
    return mode
end

---@param old TextMode the one from before a reload
---@return TextMode
function TextMode.succeed(old)
    local mode = TextMode(Session.succeed(old.session), old.options)
    mode.history = old.history
    say("Scripts reloaded.")
    return mode
end

return TextMode
