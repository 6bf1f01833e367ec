-- Text mode's commands that take no turn.
local Workbench = require("games.dungeon.dev.Workbench")
local aims = require("games.dungeon.view.aims")
local belongings = require("games.dungeon.view.belongings")
local campaign = require("games.dungeon.rules.campaign")
local commands = require("games.dungeon.rules.run.commands")
local console = require("engine.base.console")
local describe = require("games.dungeon.view.describe")
local displays = require("games.dungeon.rules.displays")
local lists = require("engine.base.lists")
local memoirs = require("games.dungeon.view.memoirs")
local odds = require("games.dungeon.view.odds")
local preferences = require("games.dungeon.view.preferences")
local scores = require("games.dungeon.view.scores")
local spelling = require("engine.base.spelling")
local textMap = require("games.dungeon.view.textMap")
local texts = require("engine.base.texts")

local queries = {}

local MOST_PLACES = 13

-- Each but `quit` is a function here.
queries.ALL = {
    { "look", "list what {hero} sees, and where, with the odds of each fight" },
    { "aim", "before a command, say what it would hit: aim shove east" },
    { "map", "show all that {hero} has seen of this level" },
    { "sheet", "show {their} character sheet and inventory" },
    { "choice", "repeat the choice that is waiting" },
    { "quests", "list {their} quests" },
    { "journal", "show the meters, and the pages that the game or its mods keep" },
    { "set", "list the settings of the game or its mods, or change one: set NAME OPTION" },
    { "messages", "repeat the latest messages" },
    { "scores", "show the high scores, and the seed of today's daily run" },
    { "history", "list the latest finished runs" },
    { "bestiary", "list the monsters that have been met, in any run" },
    { "status", "print the turn, depth, health and state hash" },
    { "help", "show this list" },
    { "quit", "save and stop" },
}

-- These came after release 0.1, so a mod's command of the same name comes first.
queries.NEWER = { choice = true, bestiary = true, history = true, journal = true, set = true }
queries.WITH_WORDS = { aim = true, set = true }

---@param format string
local function say(format, ...)
    console.write(format:format(...), "\n")
end

---@param quest QuestNote
local function sayQuest(quest)
    say("%s: %s (%s)", quest.name, quest.description, quest.progress or quest.standing)
end

---@param mode TextMode
function queries.status(mode)
    local run = mode.session.run
    say(
        "turn=%d depth=%d health=%d hash=%s",
        run.turn,
        run.level.depth,
        run.player.sheet.health,
        run:hash()
    )
end

---@param mode TextMode
function queries.help(mode)
    for _, command in ipairs(campaign.inForce("command")) do
        say("  %-10s %s", command.id .. " " .. (command.usage or ""), campaign.words(command.help))
    end
    for _, query in ipairs(queries.ALL) do
        say("  %-10s %s", query[1], campaign.words(query[2]))
    end
    if mode.workbench then
        say("  lua CODE   run Lua:\n%s", Workbench.HELP)
        say("  rewind     go back one command\n  again      give the rewound command again")
    end
    say("Short forms: n, s, e, w, x (explore), l (look), i (sheet), q (quit).")
    say("On the map: # rock, | and - thin walls, + door, = locked door, > a way on.")
end

---@param mode TextMode
function queries.map(mode)
    say("%s", textMap.around(mode.session.run.level, math.maxinteger // 2, math.maxinteger // 2))
end

---@param tiles Tile[]
---@return string
local function placesOf(tiles)
    local places = lists.map(
        table.move(tiles, 1, math.min(#tiles, MOST_PLACES), 1, {}),
        function(tile)
            return ("%d %d"):format(tile.x, tile.y)
        end
    )
    places[#places + 1] = tiles[MOST_PLACES + 1] and ("and %d more"):format(#tiles - MOST_PLACES)
    return table.concat(places, ", ")
end

---@param mode TextMode
---@param line? string
function queries.aim(mode, line)
    local run = mode.session.run
    if not line then
        return console.note("usage: aim COMMAND")
    end
    local preview = aims.of(run, commands.withFullNames(run, line))
    if not preview then
        return say("That is not aimed, or would do nothing.")
    end
    local parts = { (aims.describe(preview):match(".+")) }
    parts[#parts + 1] = preview.path[1]
        and ("It stops at %s."):format(placesOf({ preview.path[#preview.path] }))
    parts[#parts + 1] = preview.hits[1] and ("Cells hit: %s."):format(placesOf(preview.hits))
    parts[#parts + 1] = preview.marks[1] and ("Its marks: %s."):format(placesOf(preview.marks))
    say("%s", parts[1] and table.concat(parts, " ") or "That can be done, and hits nothing.")
end

---@param entity Entity
local function sayEntity(entity)
    local title, details = describe.entity(entity)
    local tile, chances = entity:tile(), odds.describe(entity)
    details = chances and ("%s %s"):format(details, chances) or details
    say(
        "%s %s at %d %d. %s",
        textMap.glyphOf(entity),
        title,
        tile.x,
        tile.y,
        (details:gsub("\n", " "))
    )
end

---@param tiles Tile[]
local function sayElements(tiles)
    local elements, where = {}, {}
    for _, tile in ipairs(tiles) do
        for _, element in ipairs(describe.elementsOn(tile)) do
            elements[#elements + 1] = not where[element] and element or nil
            where[element] = lists.extend(where[element] or {}, { tile })
        end
    end
    for _, element in ipairs(elements) do
        local glyph, details = textMap.glyphOfKind(element), campaign.words(element.description)
        say("%s %s at %s. %s", glyph, element.name, placesOf(where[element]), details)
    end
end

---@param mode TextMode
function queries.look(mode)
    local run = mode.session.run
    local tiles = describe.tilesInView(run.level)
    sayEntity(run.player)
    for _, tile in ipairs(tiles) do
        for _, entity in ipairs(describe.shownOn(tile)) do
            if entity ~= run.player then
                sayEntity(entity)
            end
        end
    end
    local ways = lists.filter(describe.knownWays(run.player), function(way)
        return not way:tile():isLit()
    end)
    table.sort(ways, function(a, b)
        local first, second = a:tile(), b:tile()
        return first.x < second.x or first.x == second.x and first.y < second.y
    end)
    for _, way in ipairs(ways) do
        sayEntity(way)
    end
    sayElements(tiles)
    for _, passage in ipairs(describe.shownPassages(run.level)) do
        local tile = lists.find({ passage.from, passage.to }, passage.from.isLit)
        if tile and passage.glyph then
            say(
                "%s %s at %d %d. %s",
                passage.glyph,
                passage:wording("name"),
                tile.x,
                tile.y,
                campaign.words(passage:wording("description"))
            )
        end
    end
end

---@param mode TextMode
function queries.sheet(mode)
    local run = mode.session.run
    local player = run.player
    say(
        "%s: seed %d, %s mode, score %d, defeats %d",
        player:theName(),
        run.seed,
        run.mode,
        run.score:total(),
        run.score.defeats
    )
    say(
        "Strength %d, speed %d, armour %d, light %d, stealth %d",
        player:stat("strength"),
        player:stat("speed"),
        player:stat("armour"),
        player:lightRadius(),
        player:stat("stealth")
    )
    for _, status in ipairs(describe.statuses(player)) do
        say("%s: %s", status.label, status.description)
    end
    for _, trait in ipairs(belongings.traits(player)) do
        say("%s: %s", trait.label, trait.description)
    end
    for _, note in ipairs(belongings.abilities(player)) do
        local readiness = note.turns > 0 and "in " .. texts.counted(note.turns, "turn") or "now"
        say("ability %s (ready %s): %s", note.id, readiness, note.description)
    end
    for _, quest in ipairs(describe.quests(run)) do
        sayQuest(quest)
    end
    for number, stack in ipairs(player.inventory.stacks) do
        local title, details = belongings.stack(stack)
        local comparison = belongings.comparison(stack, player.inventory)
        details = comparison and ("%s %s"):format(details, comparison) or details
        say("%3d. %s%s: %s", number, title, stack.worn and " (equipped)" or "", details)
    end
end

---@param question Question
---@param player Player
---@return string lines
function queries.wordsOf(question, player)
    local lines = { question.prompt }
    for number, option in ipairs(question.options) do
        local details = belongings.option(option, player):gsub("\n", " ")
        details = details == "" and "" or ": " .. details
        table.insert(lines, ("  choose %d: %s%s"):format(number, option.label, details))
    end
    return table.concat(lines, "\n")
end

---@param mode TextMode
function queries.choice(mode)
    local run = mode.session.run
    local question = run.choices:current()
    say("%s", question and queries.wordsOf(question, run.player) or "There is nothing to choose.")
end

---@param mode TextMode
function queries.quests(mode)
    for _, quest in ipairs(describe.allQuests(mode.session.run)) do
        sayQuest(quest)
    end
end

---@param mode TextMode
function queries.messages(mode)
    say("%s", table.concat(mode.history, "\n"))
end

---@param entries Memoir[]
local function sayMemoirs(entries)
    for _, entry in ipairs(entries) do
        local aside = entry.aside == "" and "" or (" (%s)"):format(entry.aside)
        say("%s%s. %s", entry.title, aside, (entry.details:gsub("\n", " ")))
    end
end

---@param mode TextMode
function queries.journal(mode)
    local run, pages = mode.session.run, campaign.inForce("page")
    local meters = memoirs.meters(run)
    sayMemoirs(meters)
    for _, page in ipairs(pages) do
        local entries = displays.entriesOn(run, page)
        say("%s:%s", page.name, entries[1] and "" or " " .. campaign.words(page.empty))
        sayMemoirs(entries --[=[@as Memoir[]]=])
    end
    if not (meters[1] or pages[1]) then
        say("There are no meters and no further pages.")
    end
end

---@param setting SettingDefinition
---@return string name without its mod's id
local function bareNameOf(setting)
    return setting.id:match("[^:]*$"):lower()
end

---@param setting SettingDefinition
local function saySetting(setting)
    local options, chosen = table.concat(setting.options, "|"), preferences.optionOf(setting)
    local details = campaign.words(setting.description)
    say("set %s %s (now %s): %s. %s", bareNameOf(setting), options, chosen, setting.name, details)
end

---@param mode TextMode
---@param line? string
function queries.set(mode, line)
    local all, name, option = campaign.inForce("setting"), (line or ""):match("^(%S*) ?(.*)$")
    local setting = lists.find(all, function(candidate)
        return candidate.id:lower() == name or bareNameOf(candidate) == name
    end)
    if name ~= "" and not setting then
        return console.note(spelling.unknown("setting", name, lists.map(all, bareNameOf)))
    elseif setting and option ~= "" and not lists.indexOf(setting.options, option) then
        return console.note(spelling.unknown("option", option, lists.copy(setting.options)))
    elseif setting and option ~= "" then
        local trouble = preferences.choose(setting, option)
        mode:adoptSettings()
        say("%s", trouble and "Not saved, so this lasts until you quit: " .. trouble or "Saved.")
    end
    for _, listed in ipairs(setting and { setting } or all) do
        saySetting(listed)
    end
    if not all[1] then
        say("This game has no settings of its own.")
    end
end

---@param mode TextMode
function queries.bestiary(mode)
    local entries, tally = memoirs.bestiary(mode.chronicle)
    sayMemoirs(entries)
    say("%s", tally)
end

---@param mode TextMode
function queries.history(mode)
    sayMemoirs(memoirs.history(mode.chronicle))
    if not mode.chronicle.runs[1] then
        say("%s", mode.chronicle.trouble or "No run has ended yet.")
    end
end

---@param mode TextMode
function queries.scores(mode)
    for _, board in ipairs(scores.BOARDS) do
        local best, reason = scores.best(mode.options.dataDir, board)
        say("%s:%s", board, #best == 0 and " " .. (reason or "none yet") or "")
        for rank, entry in ipairs(best) do
            say(
                "%3d. %6d  %s, seed %d, %s",
                rank,
                entry.score,
                entry.remark,
                entry.seed,
                entry.date
            )
        end
    end
    say("For today's daily run: --seed %d --mode %s", scores.dailySeed(), scores.DAILY_MODE)
end

return queries
