-- What is kept of a run: its score, its line in the history, and the monsters that it met.
local belongings = require("games.dungeon.view.belongings")
local campaign = require("games.dungeon.rules.campaign")
local describe = require("games.dungeon.view.describe")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local scores = require("games.dungeon.view.scores")

local keepsakes = {}

---@param run GameRunner
---@return Stack[] stacks what she wears, and her tools
function keepsakes.kitOf(run)
    return lists.filter(run.player.inventory.stacks, function(stack)
        local item = registry:get("item", stack.kind)
        return stack.worn or item.ability and not item.slot
    end)
end

---@param run GameRunner
---@return string words each region once, in the order that she came to them
local function routeOf(run)
    local names = {}
    for _, stop in ipairs(run.route) do
        local place, layout =
            registry:entry("place", stop.place), registry:entry("layout", stop.layout)
        local name = place and place.value.name or layout and layout.value.name
        name = name and name:gsub("^The ", "")
        names[#names + 1] = not lists.indexOf(names, name) and name or nil
    end
    return table.concat(names, ", ")
end

---@param run GameRunner one that is over
---@return table<string, string|integer> fields for the history
function keepsakes.accountOf(run)
    local lessons = lists.map(run.player:lessons(), function(lesson)
        return lesson.name
    end)
    local kit = lists.map(keepsakes.kitOf(run), function(stack)
        return (belongings.stack(stack))
    end)
    return {
        date = os.date("%Y-%m-%d"),
        seed = run.seed,
        mode = run.mode,
        hero = run.hero,
        name = run.player:theName(),
        challenge = run.challenge,
        result = run.result,
        cause = run.result == "lost" and describe.cause(run) or nil,
        depth = run.level.depth,
        turns = run.turn,
        score = run.score:total(),
        route = routeOf(run),
        kit = table.concat(kit, ", "),
        lessons = table.concat(lessons, ", "),
    }
end

-- By session. A run that is rewound and ended again counts once.
local recorded = setmetatable({}, { __mode = "k" })

---@param session Session
---@param chronicle Chronicle
---@param dataDir string?
---@return string news
local function recordEnding(session, chronicle, dataDir)
    local run, earned = session.run, chronicle:challengeEarned()
    local news = { scores.record(session, dataDir) }
    local trouble = chronicle:addRun(keepsakes.accountOf(run))
    local opened = chronicle:challengeEarned() > earned
        and lists.find(campaign.turningUp("challenge"), function(challenge)
            return challenge.rank == chronicle:challengeEarned()
        end)
    news[#news + 1] = trouble and "The run is not in the history: " .. trouble
        or opened and ("Challenge %d is open: %s."):format(opened.rank, opened.name)
        or nil
    return table.concat(news, " ")
end

---@param session Session
---@param events Event[] those of its last command
---@param chronicle Chronicle
---@param dataDir string?
---@return string? news for the player, if they ended the run
function keepsakes.record(session, events, chronicle, dataDir)
    local news
    for _, event in ipairs(events) do
        if event.type == "spotted" then
            chronicle:meet(event.entity.kind)
        elseif event.type == "finished" and not recorded[session] then
            recorded[session], news = true, recordEnding(session, chronicle, dataDir)
        end
    end
    return news
end

return keepsakes
