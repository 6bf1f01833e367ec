-- Text mode's commands that take no turn.
local Workbench = require("dungeon.dev.Workbench")
local describe = require("dungeon.view.describe")
local lists = require("lib.lists")
local odds = require("dungeon.view.odds")
local registry = require("dungeon.rules.registry")
local scores = require("dungeon.view.scores")
local textMap = require("dungeon.view.textMap")

local queries = {}

-- Each but `quit` is a function here.
queries.ALL = {
    { "look", "list what Dot sees, and where, with the odds of each fight" },
    { "map", "show all that she has seen of this level" },
    { "sheet", "show her character sheet and inventory" },
    { "quests", "list her quests" },
    { "messages", "repeat the latest messages" },
    { "scores", "show the high scores, and the seed of today's daily run" },
    { "status", "print the turn, depth, health and state hash" },
    { "help", "show this list" },
    { "quit", "save and stop" },
}

---@param format string
local function say(format, ...)
    io.write(format:format(...), "\n")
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
    for _, command in ipairs(registry:all("command")) do
        say("  %-10s %s", command.id .. " " .. (command.usage or ""), command.help)
    end
    for _, query in ipairs(queries.ALL) do
        say("  %-10s %s", query[1], query[2])
    end
    if mode.workbench then
        say("  lua CODE   run Lua:\n%s", Workbench.HELP)
        say("  rewind     go back one command\n  again      give the rewound command again")
    end
    say("Short forms: n, s, e, w, x (explore), l (look), i (sheet), q (quit).")
    say("On the map: # rock, | and - thin walls, + door, = locked door, > the WayDown.")
end

---@param mode TextMode
function queries.map(mode)
    say("%s", textMap.around(mode.session.run.level, math.maxinteger // 2, math.maxinteger // 2))
end

---@param mode TextMode
function queries.look(mode)
    local run = mode.session.run
    for _, entity in ipairs(run.level:entities()) do
        if entity:isLit() or (entity:tile() == run.level.exit and describe.isShown(entity)) then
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

---@param mode TextMode
function queries.sheet(mode)
    local run = mode.session.run
    local player = run.player
    say("Dot: seed %d, %s mode, score %d, defeats %d", run.seed, run.mode, run:score(), run.defeats)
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
    for _, quest in ipairs(describe.quests(run)) do
        sayQuest(quest)
    end
    for number, stack in ipairs(player.inventory.stacks) do
        local title, details = describe.stack(stack)
        local comparison = describe.comparison(stack, player.inventory)
        details = comparison and ("%s %s"):format(details, comparison) or details
        say("%3d. %s%s: %s", number, title, stack.worn and " (equipped)" or "", details)
    end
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

---@param mode TextMode
function queries.scores(mode)
    for _, board in ipairs(scores.BOARDS) do
        local best = scores.best(mode.options.dataDir, board)
        say("%s:%s", board, #best == 0 and " none yet" or "")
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
