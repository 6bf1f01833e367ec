-- The screens that are only for reading: the journal, and the scores with the history.
local Floater = require("games.dungeon.view.Floater")
local PagesScreen = require("engine.ui.PagesScreen")
local belongings = require("games.dungeon.view.belongings")
local campaign = require("games.dungeon.rules.campaign")
local describe = require("games.dungeon.view.describe")
local displays = require("games.dungeon.rules.displays")
local lists = require("engine.base.lists")
local memoirs = require("games.dungeon.view.memoirs")
local scores = require("games.dungeon.view.scores")
local sprites = require("games.dungeon.view.sprites")
local texts = require("engine.base.texts")
local tones = require("games.dungeon.view.tones")
local ui = require("engine.ui.ui")

local books = {}

local QUEST_MARKS = { ["under way"] = "▶", done = "✓", ["left behind"] = "✗" }
local EMPTY_BOARDS = {
    story = "Win a story game, and it goes here.",
    iron = "Every iron game goes here, however it ends.",
    daily = "Everyone has the same dungeon each day, and one life.",
    modded = "Runs with mods or --dev are kept apart here.",
}

---@param run GameRunner
---@return PageRow[]
local function questRows(run)
    local rows = {}
    for _, quest in ipairs(describe.allQuests(run)) do
        local isOpen = quest.standing == "under way"
        table.insert(rows, {
            text = quest.name,
            lettering = { font = "bold", color = isOpen and ui.colors.loud or ui.colors.quiet },
            mark = QUEST_MARKS[quest.standing],
            aside = quest.progress or quest.standing,
            gap = 2,
        })
        local lettering = { size = 15, color = isOpen and ui.colors.text or ui.colors.quiet }
        table.insert(rows, { text = quest.description, lettering = lettering, gap = 14 })
    end
    return rows
end

---@param entries Memoir[]
---@return PageRow[]
local function memoirRows(entries)
    local rows = {}
    for _, entry in ipairs(entries) do
        table.insert(rows, {
            text = entry.title,
            lettering = { font = "bold", color = ui.colors.loud },
            picture = entry.sprite and sprites.get(entry.sprite),
            aside = entry.aside,
            gap = 2,
        })
        table.insert(rows, { text = entry.details, lettering = { size = 15 }, gap = 14 })
    end
    return rows
end

---@param player Player
---@return Tab
local function lessonsTab(player)
    local entries = lists.map(belongings.traits(player), function(note)
        local entry = { title = note.label, details = note.description, sprite = note.badge }
        entry.aside = note.harmful and "challenge" or ""
        return entry
    end)
    local title = campaign.turningUp("lesson")[1] and "Lessons" or "Traits"
    return { title = title, rows = memoirRows(entries), empty = "" }
end

---@param chronicle Chronicle
---@return Tab
local function bestiaryTab(chronicle)
    local entries, tally = memoirs.bestiary(chronicle)
    local rows = memoirRows(entries)
    table.insert(rows, 1, { text = tally, lettering = { color = ui.colors.quiet }, gap = 12 })
    return { title = "Bestiary", rows = rows, empty = "" }
end

---@param app App
---@param play PlayScreen
---@return Screen
function books.journal(app, play)
    local messages = lists.map(play.floater.history, function(entry)
        local lettering, mark = tones.styleOf(entry.tone)
        return { text = Floater.wordsOf(entry), lettering = lettering, mark = mark }
    end)
    local run = play.session.run
    local standing = lists.extend(questRows(run), memoirRows(memoirs.meters(run)))
    local tabs = {
        { title = "Messages", rows = messages, empty = "Nothing yet.", isLatestLast = true },
        { title = "Quests", rows = standing, empty = "" },
        lessonsTab(run.player),
    }
    for _, page in ipairs(campaign.inForce("page")) do
        local rows = memoirRows(displays.entriesOn(run, page) --[=[@as Memoir[]]=])
        table.insert(tabs, { title = page.name, rows = rows, empty = campaign.words(page.empty) })
    end
    table.insert(tabs, bestiaryTab(app.chronicle))
    local screen = PagesScreen(app, "Journal", tabs)
    screen.closesOn = "journal"
    return screen
end

---@param app App
---@param play PlayScreen
---@return Screen
function books.quests(app, play)
    local screen = books.journal(app, play)
    screen:press("east")
    return screen
end

---@param app App
---@param play PlayScreen
---@return Screen
function books.lessons(app, play)
    local screen = books.quests(app, play)
    screen:press("east")
    return screen
end

---@param app App
---@return Screen
function books.highScores(app)
    local tabs = lists.map(scores.BOARDS, function(board)
        local rows, best, reason = {}, scores.best(app.options.dataDir, board)
        for rank, entry in ipairs(best) do
            rows[rank] = {
                text = ("%d   %s"):format(entry.score, texts.capitalised(entry.remark)),
                lettering = { color = rank == 1 and ui.colors.loud or nil },
                mark = rank .. ".",
                aside = ("seed %d, %s"):format(entry.seed, entry.date),
                gap = 14,
            }
        end
        return {
            title = texts.capitalised(board),
            rows = rows,
            empty = reason or EMPTY_BOARDS[board],
        }
    end)
    local firstFilled = lists.find(tabs, function(tab)
        return #tab.rows > 0
    end)
    local history = { title = "History", rows = memoirRows(memoirs.history(app.chronicle)) }
    history.empty = app.chronicle.trouble or "Every run that ends goes here."
    lists.extend(tabs, { history, bestiaryTab(app.chronicle) })
    local screen = PagesScreen(app, "Scores and bestiary", tabs)
    screen.chosen = lists.indexOf(tabs, firstFilled) or 1
    return screen
end

return books
