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
local numbers = require("dungeon.rules.numbers")
local registry = require("dungeon.rules.registry")
local spelling = require("lib.spelling")
local textMap = require("dungeon.view.textMap")
local texts = require("lib.texts")

---The dungeon on standard input and output, one command a line.
---@class TextMode
---@field private session Session
---@field private messages string[] not yet printed
---@field private workbench? Workbench
---@overload fun(session: Session, isDev?: boolean): TextMode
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
local CELLS_ACROSS, LONGEST_COMMAND = 19, 200

-- These take no turn. Each but `quit` is a method.
local QUERIES = {
    { "look", "list what Dot sees, and where" },
    { "map", "show all that she has seen of this level" },
    { "sheet", "show her character sheet and inventory" },
    { "status", "print the turn, depth, health and state hash" },
    { "help", "show this list" },
    { "quit", "save and stop" },
}

---@param format string
local function say(format, ...)
    io.write(format:format(...), "\n")
end

function TextMode:init(session, isDev)
    self.session, self.messages = session, {}
    self.workbench = isDev and Workbench(session) or nil
end

function TextMode:status()
    local run = self.session.run
    say(
        "turn=%d depth=%d health=%d hash=%s",
        run.turn,
        run.level.depth,
        run.player.sheet.health,
        run:hash()
    )
end

function TextMode:help()
    for _, command in ipairs(registry:all("command")) do
        say("  %-10s %s", command.id .. " " .. (command.usage or ""), command.help)
    end
    for _, query in ipairs(QUERIES) do
        say("  %-10s %s", query[1], query[2])
    end
    if self.workbench then
        say("  lua CODE   run Lua:\n%s", Workbench.HELP)
        say("  rewind     go back one command\n  again      give the rewound command again")
    end
    say("Short forms: n, s, e, w, x (explore), l (look), i (sheet), q (quit).")
    say("On the map: # rock, | and - thin walls, + door, = locked door, > the WayDown.")
end

function TextMode:map()
    say("%s", textMap.around(self.session.run.level, math.maxinteger // 2, math.maxinteger // 2))
end

function TextMode:look()
    local run = self.session.run
    for _, entity in ipairs(run.level:entities()) do
        if entity:isLit() or (entity:tile() == run.level.exit and describe.isShown(entity)) then
            local title, details = describe.entity(entity)
            local tile = entity:tile()
            say(
                "%s %s at %d %d. %s",
                textMap.glyphOf(entity),
                title,
                tile.x,
                tile.y,
                (details:gsub("\n", " "))
            )
        end
    end
    for _, passage in ipairs(run.level:passages()) do
        local tile = lists.find({ passage.from, passage.to }, passage.from.isLit)
        if tile and passage.glyph and not passage:isHidden() then
            say(
                "%s %s at %d %d. %s",
                passage.glyph,
                passage.name,
                tile.x,
                tile.y,
                passage.description
            )
        end
    end
end

function TextMode:sheet()
    local run = self.session.run
    local player = run.player
    say("Dot: seed %d, %s mode, score %d, defeats %d", run.seed, run.mode, run:score(), run.defeats)
    say(
        "Strength %d, speed %d, armour %d",
        player:stat("strength"),
        player:stat("speed"),
        player:stat("armour")
    )
    for _, note in ipairs(lists.extend(describe.statuses(player), describe.quests(run))) do
        say("%s", note)
    end
    for number, stack in ipairs(player.inventory.stacks) do
        local title, details = describe.stack(stack)
        say("%3d. %s%s: %s", number, title, stack.worn and " (equipped)" or "", details)
    end
end

---@private
---@param events Event[]
function TextMode:collect(events)
    for _, event in ipairs(events) do
        if event.type == "message" or event.type == "printed" then
            table.insert(self.messages, event.text)
        elseif event.type == "fault" then
            console.fault(event.fault)
        end
    end
end

---@private
function TextMode:show()
    local run = self.session.run
    local sheet = run.player.sheet
    say("\n%s", textMap.around(run.level, CELLS_ACROSS, numbers.lightRadius + 1))
    say(
        "Depth %d  Health %d/%d  Gold %d",
        run.level.depth,
        sheet.health,
        sheet.maxHealth,
        run.player.gold
    )
    for _, message in ipairs(self.messages) do
        say("%s", message)
    end
    self.messages = {}
    if run.result then
        say("%s Score %d, seed %d.", describe.ending(run), run:score(), run.seed)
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
    local queries = lists.map(QUERIES, function(query)
        return query[1]
    end)
    local command, words = commands.parse(line)
    if lists.indexOf(queries, line) then
        return self[line](self)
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
    local mode = TextMode(session, options.dev)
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
    local mode = TextMode(Session.succeed(old.session), old.workbench ~= nil)
    say("Scripts reloaded.")
    return mode
end

return TextMode
