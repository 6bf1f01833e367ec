-- `undercroft map`: generated levels, as text, as JSON or as a picture.
local GameRunner = require("dungeon.rules.GameRunner")
local Reloader = require("host.Reloader")
local console = require("host.console")
local drawContactSheet = require("tools.contactSheet")
local generator = require("dungeon.layout.generator")
local guard = require("lib.guard")
local json = require("lib.json")
local library = require("dungeon.library")
local lists = require("lib.lists")
local numbers = require("dungeon.rules.numbers")
local registry = require("dungeon.rules.registry")
local textMap = require("dungeon.view.textMap")

local MOST_ON_A_SHEET = 64

---@param tile Tile
---@return string
local function cellJson(tile)
    return json.array({ tile.x, tile.y })
end

---@param level Dungeon
---@return string
local function roomsJson(level)
    local width, height = level.world:size()
    local rows = {}
    for y = 0, height - 1 do
        local row = {}
        for x = 0, width - 1 do
            row[x + 1] = level.world:room(x, y)
        end
        rows[y + 1] = json.array(row)
    end
    return json.array(rows)
end

---@param passage Connection
---@return string
local function passageJson(passage)
    return json.object({
        { "from", cellJson(passage.from) },
        { "to", cellJson(passage.to) },
        { "kind", json.scalar(passage.id) },
        { "needs", json.scalar(passage.from.level:itemFor(passage)) },
        { "one_way", json.scalar(passage.oneWay) },
    })
end

---@param level Dungeon
---@return string
local function thingsJson(level)
    local things = {}
    local function add(kind, tile, blocks)
        things[#things + 1] = json.object({
            { "kind", json.scalar(kind) },
            { "at", cellJson(tile) },
            { "blocks", json.scalar(blocks) },
        })
    end
    for _, entity in ipairs(level:entities()) do
        if entity ~= level.run.player then
            add(entity.kind, entity:tile(), entity:definition().obstacle == "solid")
        end
        for _, loot in ipairs(entity.holds or {}) do
            add(loot.kind, entity:tile(), false)
        end
    end
    return json.array(things)
end

---@param level Dungeon
---@return string
local function levelJson(level)
    local passages = lists.filter(level:passages(), function(passage)
        return passage.id ~= "none"
    end)
    return json.object({
        { "seed", level.run.seed },
        { "depth", level.depth },
        { "layout", json.scalar(level.layout) },
        { "rooms", roomsJson(level) },
        { "start", cellJson(level.start) },
        { "exit", cellJson(level.exit) },
        { "connections", json.array(lists.map(passages, passageJson)) },
        { "things", thingsJson(level) },
    })
end

---@param level Dungeon
---@return string
local function levelText(level)
    local heading = ("seed %d, depth %d, layout %s"):format(
        level.run.seed,
        level.depth,
        level.layout
    )
    return ("%s\n%s\n"):format(heading, textMap.whole(level))
end

---The level as `check` saw it: the first attempt, with no vault, whether or not it is sound.
---@param run GameRunner
---@param depth integer
---@param layout table
local function makeDraft(run, depth, layout)
    local fault = generator.attempt(run, depth, layout, 1, false)
    if fault then
        console.note(("seed %d: %s"):format(run.seed, fault))
    end
    local level = run.level
    assert(level.start, "there is no level to show"):moveEntity(run.player)
    level.exit = level.exit or level.start
end

---@param options Options
return function(options)
    Reloader.start("dungeon", options)
    local depth, seeds = options.depth or 1, options.seeds
    local layout = options.layout and library:find("layout", options.layout)
    if not seeds then
        return console.misuse("--seeds is needed, as in --seeds 1..5")
    elseif depth > numbers.lastDepth then
        console.misuse(("--depth must be 1 to %d"):format(numbers.lastDepth))
    elseif options.layout and not layout then
        console.misuse(registry:unknown("layout", options.layout))
    elseif options.draft and not layout then
        console.misuse("--draft needs --layout")
    elseif options.png and (options.json or seeds[2] - seeds[1] >= MOST_ON_A_SHEET) then
        console.misuse(
            ("--png takes at most %d seeds, and cannot go with --json"):format(MOST_ON_A_SHEET)
        )
    end

    local levels = {}
    for seed = seeds[1], seeds[2] do
        local run = GameRunner(seed, "story")
        local succeeded, fault = guard.try(function()
            if options.draft and layout then
                makeDraft(run, depth, layout.value)
            else
                run:begin(depth, layout and layout.id or nil)
            end
            if options.png then
                table.insert(levels, run.level)
            else
                io.write((options.json and levelJson or levelText)(run.level), "\n")
            end
        end)
        if not succeeded then
            return console.fault(fault)
        end
    end
    if options.png then
        local saved, reason = drawContactSheet(levels, options.png)
        return not saved and console.fault(reason --[[@as string]])
    end
end
