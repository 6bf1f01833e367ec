-- Takes the hero from one level to another. Going down the main way drops every level behind her.
local KeptLevel = require("games.dungeon.rules.run.KeptLevel")
local floorplans = require("games.dungeon.rules.layout.floorplans")
local generator = require("games.dungeon.rules.layout.generator")
local registry = require("games.dungeon.rules.registry")

local journey = {}

---@param run GameRunner
---@param destination Destination or, for a level that is kept, only its key
---@return Tile tile near which she comes in
local function changeLevel(run, destination)
    local from, kept = run.level, run.kept[destination.key]
    if not (kept or registry:get("place", destination.place).side) then
        run.kept = {}
        generator.generate(run, destination)
        return run.level.start
    end
    run.kept[from.key] = KeptLevel(run)
    if kept then
        run.kept[destination.key] = nil
        return kept:restore(run)
    end
    generator.generate(run, destination)
    run.level.above = from.key
    return run.level.start
end

---@param run GameRunner
---@param destination Destination
function journey.go(run, destination)
    local events, isNew = run.events, not run.kept[destination.key]
    run.events = false -- furnishing a level is not news
    local entrance = changeLevel(run, destination)
    run.events = events
    local level = run.level
    if isNew then
        table.insert(
            run.route,
            { depth = level.depth, place = level.placeId, layout = level.layout }
        )
    end
    level:freeTileNear(entrance):moveEntity(run.player)
    if isNew and not level.above then
        run:emit({ type = "arrived", depth = level.depth })
    end
    run:emit({ type = "entered", place = level.placeId, isNew = isNew })
end

---If the level was drawn by hand and its drawing has changed, it is made again round the hero.
---@param run GameRunner
function journey.redraw(run)
    local old, here = run.level, run.player:tile()
    local plan = floorplans.of(old:definition())
    if not (plan and old.words and old.words.drawing ~= plan.checksum) then
        return
    end
    run:happen(function()
        run.events = false
        run.timers:takeThoseOf(old)
        local way = { place = old.placeId, layout = old.layout, depth = old.depth, key = old.key }
        generator.generate(run, way)
        local level = run.level
        local tile = level:tile(here.x, here.y)
        level.above = old.above
        level:freeTileNear(tile:isFloor() and tile or level.start):moveEntity(run.player)
    end)
end

return journey
