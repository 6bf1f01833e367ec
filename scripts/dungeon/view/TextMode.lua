local Activity = require("dungeon.rules.Activity")
local SaveFolder = require("dungeon.SaveFolder")
local Session = require("dungeon.Session")
local Workbench = require("dungeon.dev.Workbench")
local commands = require("dungeon.rules.commands")
local console = require("host.console")
local describe = require("dungeon.view.describe")
local dice = require("lib.dice")
local guard = require("lib.guard")
local lists = require("lib.lists")
local registry = require("dungeon.rules.registry")
local scores = require("dungeon.view.scores")
local spelling = require("lib.spelling")
local textMap = require("dungeon.view.textMap")
local textQueries = require("dungeon.view.textQueries")
local texts = require("lib.texts")

---The dungeon on standard input and output, one command a line.
---@class TextMode
---@field session Session
---@field options Options
---@field workbench? Workbench
---@field history string[] the latest messages
---@field private messages string[] not yet printed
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
local CELLS_ACROSS, LONGEST_COMMAND, MESSAGES_KEPT = 19, 200, 50

---@param format string
local function say(format, ...)
    io.write(format:format(...), "\n")
end

function TextMode:init(session, options)
    self.session, self.options, self.messages, self.history = session, options, {}, {}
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
    self.news = scores.record(self.session, events, self.options.dataDir) or self.news
end

---@param run GameRunner
local function sayWarnings(run)
    local statuses = lists.map(describe.statuses(run.player), function(status)
        return status.label
    end)
    if #statuses > 0 then
        say("Dot is: %s", table.concat(statuses, ", "))
    end
    local threatened = describe.threatened(run)
    if next(threatened) then
        local advice = threatened[run.player:tile()] and "Dot is on one!" or "Dot is not on one."
        say("%s marks the cells about to be struck. %s", textMap.DANGER, advice)
    end
end

---@private
function TextMode:show()
    local run = self.session.run
    local sheet = run.player.sheet
    say("\n%s", textMap.around(run.level, CELLS_ACROSS, run.player:lightRadius() + 1))
    say(
        "Depth %d  Health %d/%d  Gold %d",
        run.level.depth,
        sheet.health,
        sheet.maxHealth,
        run.player.gold
    )
    for _, message in ipairs(self.messages) do
        say("%s", message)
        table.insert(self.history, message)
    end
    local first = math.max(1, #self.history - MESSAGES_KEPT + 1)
    self.messages, self.history = {}, table.move(self.history, first, #self.history, 1, {})
    if not run.result then
        return sayWarnings(run)
    end
    say("%s Score %d, seed %d.", describe.ending(run), run:score(), run.seed)
    say("%s", describe.epilogue(run))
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
    if lists.indexOf(queries, line) then
        return textQueries[line](self)
    elseif not command then
        for _, known in ipairs(registry:all("command")) do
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
        self:conclude(self.session:perform(table.concat({ command.id, table.unpack(words) }, " ")))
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
    typed = texts.trim(texts.fromFile(typed, "standard input"))
    local line = typed:lower():gsub("%s+", " ")
    line = SHORT_FORMS[line] or line
    local succeeded, fault = guard.tryWithReserve(function()
        if line == "" or line == "quit" or self:obeyDev(typed) then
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

---@param options Options
---@return Session? session
---@return Event[]|Fault
local function openSession(options)
    local folder = SaveFolder(options.dataDir)
    local latest = not options.seed
        and lists.find(folder:unfinished(), function(saved)
            return not (options.mode and saved.summary) or saved.summary.mode == options.mode
        end)
    if latest then
        return Session.resume(latest.stem)
    end
    return Session.start(folder, options.seed or dice.freshSeed(), options.mode or "story")
end

---@param options Options
---@return TextMode? mode nil if no run could be opened
function TextMode.open(options)
    local session, events = openSession(options)
    if not session then
        console.fault(events --[[@as Fault]])
        if not options.seed then
            console.note("To start a new run instead, give --seed N.")
        end
        return nil
    end
    local mode = TextMode(session, options)
    say(
        "Undercroft: seed %d, %s mode. Type help for the commands.",
        session.run.seed,
        session.run.mode
    )
    mode:collect(events --[=[@as Event[]]=])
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
