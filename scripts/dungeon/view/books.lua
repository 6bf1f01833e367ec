-- The screens that are only for reading: the journal and the high scores.
local Floater = require("dungeon.view.Floater")
local PagesScreen = require("interface.PagesScreen")
local describe = require("dungeon.view.describe")
local lists = require("lib.lists")
local scores = require("dungeon.view.scores")
local texts = require("lib.texts")
local tones = require("dungeon.view.tones")
local ui = require("interface.ui")

local books = {}

local QUEST_MARKS = { ["under way"] = "▶", done = "✓", ["left behind"] = "✗" }
local EMPTY_BOARDS = {
    story = "Bring the lantern home in a story game, and it goes here.",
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

---@param app App
---@param play PlayScreen
---@return Screen
function books.journal(app, play)
    local messages = lists.map(play.floater.history, function(entry)
        local lettering, mark = tones.styleOf(entry.tone)
        return { text = Floater.wordsOf(entry), lettering = lettering, mark = mark }
    end)
    local screen = PagesScreen(app, "Journal", {
        { title = "Messages", rows = messages, empty = "Nothing yet.", isLatestLast = true },
        { title = "Quests", rows = questRows(play.session.run), empty = "" },
    })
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
---@return Screen
function books.highScores(app)
    local tabs = lists.map(scores.BOARDS, function(board)
        local rows = {}
        for rank, entry in ipairs(scores.best(app.options.dataDir, board)) do
            rows[rank] = {
                text = ("%d   %s"):format(entry.score, texts.capitalised(entry.remark)),
                lettering = { color = rank == 1 and ui.colors.loud or nil },
                mark = rank .. ".",
                aside = ("seed %d, %s"):format(entry.seed, entry.date),
                gap = 14,
            }
        end
        return { title = texts.capitalised(board), rows = rows, empty = EMPTY_BOARDS[board] }
    end)
    local screen = PagesScreen(app, "High scores", tabs)
    screen.chosen = lists.indexOf(
        tabs,
        lists.find(tabs, function(tab)
            return #tab.rows > 0
        end)
    ) or 1
    return screen
end

return books
