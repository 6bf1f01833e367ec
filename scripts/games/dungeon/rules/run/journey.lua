-- Takes the hero from one level to another. Going down the main way drops every level behind her.
local KeptLevel = require("games.dungeon.rules.run.KeptLevel")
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
        return kept:restore()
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

return journey
