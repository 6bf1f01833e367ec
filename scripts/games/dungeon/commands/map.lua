-- `undercroft map`: generated levels, as text, as JSON or as a picture.
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local Progress = require("engine.host.Progress")
local Reloader = require("engine.host.Reloader")
local console = require("engine.base.console")
local drawContactSheet = require("games.dungeon.commands.contactSheet")
local elements = require("games.dungeon.rules.elements")
local generator = require("games.dungeon.rules.layout.generator")
local guard = require("engine.mods.guard")
local jobs = require("engine.host.jobs")
local json = require("engine.base.json")
local levelTrials = require("games.dungeon.commands.levels")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local places = require("games.dungeon.rules.layout.places")
local registry = require("games.dungeon.rules.registry")
local textMap = require("games.dungeon.view.textMap")

local MOST_ON_A_SHEET = 64

-- A level's, then those of what it lists.
local JSON_FIELDS = { "seed", "depth", "layout", "place", "rooms", "start", "exit" }
lists.extend(JSON_FIELDS, { "connections", "things", "elements", "ways" })
lists.extend(JSON_FIELDS, { "from", "to", "kind", "needs", "one_way", "at", "blocks", "amount" })

---@param tile Tile
---@return integer[]
local function cellOf(tile)
    return { tile.x, tile.y }
end

---@param level Dungeon
---@return integer[][]
local function roomsOf(level)
    local width, height = level.world:size()
    local rows = {}
    for y = 0, height - 1 do
        local row = {}
        for x = 0, width - 1 do
            row[x + 1] = level.world:room(x, y)
        end
        rows[y + 1] = row
    end
    return rows
end

---@param passage Connection
---@return table
local function connectionOf(passage)
    return {
        from = cellOf(passage.from),
        to = cellOf(passage.to),
        kind = passage.id,
        needs = passage.from.level:itemFor(passage) or json.null,
        one_way = passage.oneWay == nil and json.null or passage.oneWay,
    }
end

---@param level Dungeon
---@return table[]
local function thingsOf(level)
    local things = {}
    local function add(kind, tile, blocks)
        things[#things + 1] = { kind = kind or json.null, at = cellOf(tile), blocks = blocks }
    end
    for _, entity in ipairs(level:entities()) do
        if entity ~= level.run.player then
            add(entity.kind, entity:tile(), entity:definition().obstacle == "solid")
        end
        for _, loot in ipairs(entity.holds or {}) do
            add(loot.kind, entity:tile(), false)
        end
    end
    return things
end

---@param level Dungeon
---@return table[]
local function elementsOf(level)
    local all = {}
    for _, tile in ipairs(level:floor()) do
        for _, element in ipairs(tile:elements()) do
            local record = { kind = element.id, at = cellOf(tile) }
            record.amount = elements.amountOn(tile, element.id)
            all[#all + 1] = not element.invisible and record or nil
        end
    end
    return all
end

---@param level Dungeon
---@return Entity[]
local function waysOf(level)
    return lists.filter(level:entities(), function(entity)
        return entity.destination
    end)
end

---@param way Entity
---@return table
local function wayRecord(way)
    local destination = places.complete(way:tile().level, way.destination)
    return { at = cellOf(way:tile()), place = destination.place, layout = destination.layout }
end

---@param level Dungeon
---@return string
local function levelJson(level)
    local passages = lists.filter(level:passages(), function(passage)
        return passage.id ~= "none"
    end)
    local record = {
        seed = level.run.seed,
        depth = level.depth,
        layout = level.layout or json.null,
        place = level.placeId,
        rooms = roomsOf(level),
        start = cellOf(level.start),
        exit = cellOf(level.exit),
        connections = lists.map(passages, connectionOf),
        things = thingsOf(level),
        elements = elementsOf(level),
        ways = lists.map(waysOf(level), wayRecord),
    }
    return json.line(record, JSON_FIELDS)
end

---@param level Dungeon
---@return string
local function levelText(level)
    local heading = ("seed %d, depth %d, layout %s"):format(
        level.run.seed,
        level.depth,
        level.layout
    )
    local lines = { ("%s, place %s"):format(heading, level.placeId), textMap.whole(level) }
    for _, way in ipairs(waysOf(level)) do
        local tile, region, promise = way:tile(), places.label(level, way.destination)
        local label = promise and ("%s: %s"):format(region, promise) or region
        table.insert(lines, ("at %d %d, %s"):format(tile.x, tile.y, label))
    end
    return table.concat(lines, "\n") .. "\n"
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
    local layout = options.layout and library:find("layout", options.layout)
    local place = options.place and library:find("place", options.place)
    local depths = place and place.value.depths
    local depth, seeds = options.depth or depths and depths[1] or 1, options.seeds
    if not seeds then
        return console.misuse("--seeds is needed, as in --seeds 1..5")
    elseif depth > numbers.lastDepth then
        console.misuse(("--depth must be 1 to %d"):format(numbers.lastDepth))
    elseif options.layout and not layout then
        console.misuse(registry:unknown("layout", options.layout))
    elseif options.place and not place then
        console.misuse(registry:unknown("place", options.place))
    elseif options.place and options.draft then
        console.misuse("--place cannot go with --draft")
    elseif options.draft and not layout then
        console.misuse("--draft needs --layout")
    elseif options.png and (options.json or seeds[2] - seeds[1] >= MOST_ON_A_SHEET) then
        console.misuse(
            ("--png takes at most %d seeds, and cannot go with --json"):format(MOST_ON_A_SHEET)
        )
    end

    local levels, progress = {}, Progress(Progress.sizeOf(seeds), "levels")
    for seed = seeds[1], seeds[2] do
        local run = GameRunner(seed, "story")
        local succeeded, fault = guard.try(function()
            if options.draft and layout then
                makeDraft(run, depth, layout.value)
            elseif place then
                levelTrials.visit(run, place.value, depth, layout and layout.id or nil)
            else
                run:begin(depth, layout and layout.id or nil)
            end
            if options.png then
                table.insert(levels, run.level)
            else
                console.write((options.json and levelJson or levelText)(run.level), "\n")
            end
        end)
        if not succeeded then
            return console.fault(fault)
        end
        progress:step()
        if jobs.isInterrupted() then
            break
        end
    end
    progress:finish()
    if options.png then
        local saved, reason = drawContactSheet(levels, options.png)
        return not saved and console.fault(reason --[[@as string]])
    end
end
