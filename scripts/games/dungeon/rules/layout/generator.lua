-- Makes a level: a layout carves rooms, paths and passages join them, and furnishers fill them.
-- It depends on the seed and the destination alone, never on how the run has gone.
local Dungeon = require("games.dungeon.rules.Dungeon")
local Fault = require("engine.base.Fault")
local RoomMaker = require("games.dungeon.rules.layout.RoomMaker")
local Vault = require("games.dungeon.rules.layout.Vault")
local Words = require("engine.state.Words")
local campaign = require("games.dungeon.rules.campaign")
local choose = require("games.dungeon.rules.choose")
local dice = require("engine.state.dice")
local floorplans = require("games.dungeon.rules.layout.floorplans")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local passages = require("games.dungeon.rules.layout.passages")
local paths = require("games.dungeon.rules.layout.paths")
local random = require("engine.random")
local registry = require("games.dungeon.rules.registry")
local solvability = require("games.dungeon.rules.layout.solvability")

local generator = {}

-- An unlucky level is thrown away and made again, so that play never depends on luck.
local MOST_ATTEMPTS = 20
local MOST_VAULTS_TRIED = 4
-- A square of this side is made well within a turn's time. A larger one is, if it is mostly rock.
local SAFE_SIDE = 150

---Replaces the run's level with solid rock. Only Dot comes along.
---@param run GameRunner
---@param level Dungeon
---@param width integer
---@param height integer
function generator.clear(run, level, width, height)
    run.world:resetMap(width, height)
    run.level = level
    for _, entity in ipairs(level:entities()) do
        entity:placeOn(nil)
        if entity ~= run.player then
            entity:remove()
        end
    end
end

---A level that is drawn by hand has no furnishers but those that its layout names.
---@param level Dungeon
---@param layout table
local function furnish(level, layout)
    local place = level:place()
    local furnishers = lists.map(layout.furnishers or {}, function(id)
        return registry:get("furnisher", id)
    end)
    if not (layout.furnishers or floorplans.of(layout)) then
        furnishers = lists.filter(campaign.turningUp("furnisher"), function(furnisher)
            return furnisher.side or not place.side
        end)
    end
    furnishers[#furnishers + 1] = place.furnish and place or nil
    table.sort(furnishers, function(a, b)
        return a.order < b.order
    end)
    for _, furnisher in ipairs(furnishers) do
        furnisher.furnish(level, level.random)
    end
end

---@param definition table
---@return Vault
local function vaultOf(definition)
    return Vault(assert(registry:entry("vault", definition.id)))
end

---@param vault table
---@return boolean
local function isArena(vault)
    return vault.arena
end

---Drawn by the seed and the depth alone, so that every way down leads to the same one.
---@param level Dungeon
---@return table? vault
local function chooseArena(level)
    local stream = random.stream(level.run.seed, "arena " .. level.depth)
    if level:place().side then
        return nil
    elseif level.depth < numbers.lastDepth then
        return choose("vault", level.depth, stream, isArena)
    end
    return stream:pick(lists.filter(campaign.turningUp("vault"), function(vault)
        return vault.arena and not vault.depths
    end))
end

---The layout is given the size that it asked for, and an arena has rock of its own to the east.
---@param level Dungeon
---@param width integer
---@param height integer
---@param arena? Vault
---@return RoomMaker
local function clearFor(level, width, height, arena)
    generator.clear(level.run, level, width, height)
    local maker = RoomMaker(level)
    if arena then
        local across, down = arena:size()
        generator.clear(level.run, level, maker.width + across, math.max(maker.height, down))
    end
    return maker
end

---One that finds no space gives way to another.
---@param maker RoomMaker
local function placeAnyVault(maker)
    for _ = 1, MOST_VAULTS_TRIED do
        local vault = choose("vault", maker.level.depth, maker.level.random, function(candidate)
            return not candidate.arena
        end)
        if not vault or vaultOf(vault):place(maker) then
            return
        end
    end
end

---@param maker RoomMaker
---@param layout table
---@param vault? table|false
---@param arena? Vault
local function build(maker, layout, vault, arena)
    local level, stream = maker.level, maker.level.random
    layout.build(maker, stream, level.depth)
    if #level.rooms == 0 then
        return
    end
    if vault == nil and level:place().vault then
        vault = registry:get("vault", level:place().vault)
    end
    if vault and not vault.arena then
        vaultOf(vault):place(maker)
    elseif vault == nil and stream:between(1, 100) <= numbers.vaultChance then
        placeAnyVault(maker)
    end
    if arena then
        local whole = RoomMaker(level)
        arena:place(whole, arena:farCorner(whole))
    end
    level.start = level.rooms[1]:center()
    passages.open(level, paths.joinSuites(level, layout), layout.openness)
    if layout.furnish then
        layout.furnish({}, level, stream)
    end
    furnish(level, layout)
end

---@param level Dungeon
---@return Tile? exit that of the first way that does not lead aside, or failing that of any
local function exitOf(level)
    local ways = lists.filter(level:entities("thing"), function(thing)
        return thing:definition().obstacle == "exit"
    end)
    local onward = lists.find(ways, function(way)
        local place = registry:resolve("place", way.destination)
        return not (place and place.value.side)
    end)
    return ways[1] and (onward or ways[1]):tile()
end

---@param level Dungeon
---@param layout table
---@param plan Floorplan
local function copyOut(level, layout, plan)
    if not plan.checksum then
        local complaint = plan.complaints[1] and plan.complaints[1].message or "its file is missing"
        error(("layout '%s' cannot be used: %s"):format(layout.id, complaint), 0)
    end
    generator.clear(level.run, level, plan.width, plan.height)
    local placed = plan:lay(RoomMaker(level))
    level.exit = exitOf(level) --[[@as Tile]]
    level.words = Words()
    level.words.drawing = plan.checksum
    if layout.furnish then
        layout.furnish(placed, level, level.random)
    end
    furnish(level, layout)
end

---@param layout table
---@param width any
---@param height any
---@return Fault? excuse if a level of that size may run out of time or memory
local function excuseFor(layout, width, height)
    if math.type(width) and math.type(height) and width * height > SAFE_SIDE * SAFE_SIDE then
        local entry = assert(registry:entry("layout", layout.id))
        local words = "layout '%s': a level of %s×%s cells is too large to make in one turn; "
            .. "%d×%d is safe"
        local message = words:format(layout.id, width, height, SAFE_SIDE, SAFE_SIDE)
        return Fault(message, (entry.origins.size or entry).place)
    end
end

---One try at a level, which becomes the run's.
---@param run GameRunner
---@param depth integer
---@param layout table
---@param attempt integer
---@param vault? table|false one to place, or false for none; by default it is left to chance
---@param destination? Destination by default, the campaign's plain place
---@return string? fault why the level is unsound
function generator.attempt(run, depth, layout, attempt, vault, destination)
    local key = destination and destination.key or tostring(depth)
    local stream = random.stream(run.seed, ("level %s attempt %d"):format(key, attempt))
    local level = Dungeon(run, depth, layout.id, stream)
    if destination then
        level.placeId, level.key = destination.place, key
    end
    local width, height = 42 + 2 * math.min(depth, 20), 32 + math.min(depth, 20)
    dice.using(stream, function()
        local plan = floorplans.of(layout)
        if plan then
            return copyOut(level, layout, plan)
        elseif layout.size then
            width, height = layout.size(depth)
        end
        guard.likelyCause = excuseFor(layout, width, height)
        local drawn = vault and vault.arena and vault or chooseArena(level)
        local arena = drawn and vaultOf(drawn)
        build(clearFor(level, width, height, arena), layout, vault, arena)
    end)
    local fault = #level.rooms == 0 and "it has no rooms" or solvability.faultIn(level)
    guard.likelyCause, level.isFurnished = nil, true
    return fault
end

---@param run GameRunner
---@param destination Destination
function generator.generate(run, destination)
    local layout, depth = registry:get("layout", destination.layout), assert(destination.depth)
    local fault
    for attempt = 1, MOST_ATTEMPTS do
        fault = generator.attempt(run, depth, layout, attempt, nil, destination)
        if not fault then
            return
        end
    end
    local message = ("layout '%s' fails at seed %d, depth %d: %s"):format(
        layout.id,
        run.seed,
        depth,
        fault
    )
    error(Fault(message, assert(registry:entry("layout", layout.id)).place))
end

return generator
