-- The ways in which a Scenario gets its level.
local Dungeon = require("games.dungeon.rules.Dungeon")
local Room = require("games.dungeon.rules.Room")
local RoomMaker = require("games.dungeon.rules.layout.RoomMaker")
local Vault = require("games.dungeon.rules.layout.Vault")
local dice = require("engine.state.dice")
local expect = require("engine.base.expect")
local generator = require("games.dungeon.rules.layout.generator")
local journey = require("games.dungeon.rules.run.journey")
local lists = require("engine.base.lists")
local places = require("games.dungeon.rules.layout.places")
local random = require("engine.random")
local registry = require("games.dungeon.rules.registry")
local scope = require("engine.mods.scope")
local texts = require("engine.base.texts")

---What the symbols of a scenario stand for.
---@class Cast
---@field legend table<string, string|table>
---@field symbols table<string, string> by kind
---@field placed table<string, Entity> by symbol

local scenes = {}

-- A legend may set any of the game's fields, whatever API its mod was written for.
local NEWEST = { api = scope.API, side = scope.MODS }

---@param picture string
---@return string[] rows without indentation or blank lines
function scenes.rowsOf(picture)
    return lists.filter(lists.map(texts.lines(picture), texts.trim), function(row)
        return row ~= ""
    end)
end

---@param meaning string|table a kind, `{ kind, field = value }` or `{ element = name }`
---@return Entry entry an entity's, or failing that an element's
---@return table fields
local function interpret(meaning)
    local fields = type(meaning) == "table" and lists.copy(meaning) or { meaning }
    local name = table.remove(fields, 1)
    if not name then
        return registry:demand("element", fields.element), fields
    end
    local entry = registry:resolve("entity", name) or registry:resolve("element", name)
    return entry or registry:demand("entity", name), fields
end

---@param tile Tile
---@param meaning string|table as in a legend
---@return Entity? entity nil for an element
function scenes.lay(tile, meaning)
    local entry, fields = interpret(meaning)
    if entry.kind == "element" then
        return tile:pour(entry.id, fields.amount)
    end
    local level, author = tile.level, { mod = scope.current.mod, author = NEWEST }
    return scope.within(author, level.spawn, level, entry.id, tile, fields)
end

---@param legend? table<string, string|table>
---@return Cast
function scenes.castOf(legend)
    local cast = { legend = legend or {}, symbols = {}, placed = {} }
    for symbol, meaning in pairs(cast.legend) do
        cast.symbols[interpret(meaning).id] = symbol
    end
    return cast
end

---@param options ScenarioOptions
---@param definition? table of what the level is to hold
---@return integer
local function depthOf(options, definition)
    local usual = definition and definition.depths and definition.depths[1] or 1
    return expect.whole(options.depth or usual, "a depth", 1)
end

---@param run GameRunner
---@param options ScenarioOptions
---@param depth integer
---@return Dungeon level which is not yet the run's
local function bareLevel(run, options, depth)
    local layout = registry:entriesOf("layout")[1]
    local level = Dungeon(run, depth, layout.id, random.stream(run.seed, "scenario"))
    level.placeId = options.place and registry:demand("place", options.place).id or level.placeId
    run.usesLamp, level.isFurnished = options.lamp == true and run.usesLamp, not options.unaware
    return level
end

---The hero comes last, so that she sees the level only as it was drawn.
---@param level Dungeon
---@param heroTile Tile?
local function admitHero(level, heroTile)
    level.start, level.isFurnished = level.rooms[1]:center(), true
    if heroTile then
        heroTile:moveEntity(level.run.player)
    end
    local exit = lists.find(level:entities(), function(entity)
        return entity:definition().obstacle == "exit"
    end)
    level.exit = exit and exit:tile() or level.start
end

---@param level Dungeon
---@param rows string[]
---@return { symbol: string, tile: Tile }[] markers in reading order
local function carve(level, rows)
    local markers, number = {}, 1
    for _, cell in ipairs(texts.cells(rows)) do
        local symbol, x, y = cell.symbol, cell.x, cell.y
        local drawnRoom = symbol == "." and 1 or tonumber(symbol:match("[1-9]") or "")
        number = drawnRoom or (x == 0 and 1 or number)
        while #level.rooms < number do
            Room(level, "room")
        end
        if symbol ~= "#" then
            level.rooms[number]:claim(x, y)
        end
        if symbol:find("[^#.1-9]") then
            markers[#markers + 1] = { symbol = symbol, tile = level:tile(x, y) }
        end
    end
    return markers
end

---North is at the top. '#' is rock, '.' is room 1, digits are other rooms, '@' is the hero, and
---other symbols are what the legend says. The hero and the legend's things stand in the room of
---the floor to their left, or else in room 1.
---@param run GameRunner
---@param options ScenarioOptions
---@param cast Cast
---@param picture string
function scenes.draw(run, options, cast, picture)
    local rows = scenes.rowsOf(picture)
    if #rows == 0 then
        error("the picture is empty", 4)
    end
    local level, heroTile = bareLevel(run, options, depthOf(options)), nil
    local widest = lists.least(rows, function(row)
        return -#row
    end)
    generator.clear(run, level, #widest, #rows)
    for _, marker in ipairs(carve(level, rows)) do
        if marker.symbol == "@" then
            heroTile = marker.tile
        else
            local meaning = cast.legend[marker.symbol]
                or error(("'%s' is not in the legend"):format(marker.symbol), 4)
            cast.placed[marker.symbol] = scenes.lay(marker.tile, meaning)
        end
    end
    admitHero(level, heroTile)
end

---@param level Dungeon
---@param entry Entry a vault's, which has been placed
---@param cast Cast gets the symbols of its legend
local function castVault(level, entry, cast)
    local mod = (entry.origins.legend or entry).mod
    for symbol, meaning in pairs(entry.value.legend) do
        local name = type(meaning) == "string" and meaning or meaning[1]
        local kind = registry:resolve("entity", name, mod)
            or registry:resolve("element", name or meaning.element, mod)
        if kind then
            cast.symbols[kind.id] = cast.symbols[kind.id] or symbol
        end
    end
    for _, entity in ipairs(level:entities()) do
        cast.placed[cast.symbols[entity.kind] or "?"] = entity
    end
end

---The vault alone, with a cell of rock all round. The hero is on its first bare cell from the
---south-west.
---@param run GameRunner
---@param options ScenarioOptions
---@param cast Cast
function scenes.placeVault(run, options, cast)
    local entry = registry:demand("vault", options.vault)
    local vault, level = Vault(entry), bareLevel(run, options, depthOf(options, entry.value))
    generator.clear(run, level, vault:size())
    dice.using(level.random, function()
        if not vault:place(RoomMaker(level), { 1, 1 }) then
            error(("the vault '%s' is faulty"):format(entry.id), 0)
        end
    end)
    castVault(level, entry, cast)
    local floor = level:floor()
    local bare = lists.find(floor, function(tile)
        return tile:isEmpty() and not tile:elements()[1]
    end)
    admitHero(level, bare or level:freeTileNear(floor[1]))
end

---A whole level, as the game makes it. A side place has the usual level above it.
---@param run GameRunner
---@param options ScenarioOptions
function scenes.generate(run, options)
    local layout = options.layout and registry:demand("layout", options.layout).value
    local place = options.place and registry:demand("place", options.place).value
    local way = places.waysTo(run.seed, depthOf(options, layout or place))[1]
    local chosenLayout = layout and layout.id or place and place.layout
    run.usesLamp = options.lamp ~= false and run.usesLamp
    if not (place and place.side) then
        way.place, way.layout = place and place.id or way.place, chosenLayout or way.layout
    end
    run:happen(function()
        journey.go(run, way)
        if place and place.side then
            run:travel({ place = place.id, layout = chosenLayout })
        end
    end)
end

return scenes
