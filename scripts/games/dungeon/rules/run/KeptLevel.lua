local Words = require("engine.state.Words")
local crossings = require("games.dungeon.rules.crossings")
local lists = require("engine.base.lists")
local parcel = require("games.dungeon.rules.run.parcel")
local plain = require("engine.state.plain")
local renameContent = require("games.dungeon.rules.run.renameContent")

---A level that the hero has left and may come back to. No time passes on it, and it is kept as
---bytes with their hash, so that it adds next to nothing to the cost of a turn.
---@class KeptLevel
---@field private stored Words its `bytes`
---@field private hash string
---@field private shared any[]
---@overload fun(run: GameRunner): KeptLevel
local KeptLevel = class()
plain.register("KeptLevel", KeptLevel)

-- These are taken out of the level, since it stays behind if anything else refers to it.
local BULK = { "rooms", "placed", "recollection", "start", "exit", "random" }

---@param entities Entity[]
---@return Entity[]
local function withoutHero(entities)
    return lists.filter(entities, function(entity)
        return entity.category ~= "player"
    end)
end

---Takes the run's level away. The run must be given another at once.
function KeptLevel:init(run)
    local level, world = run.level, run.world
    local contents = {
        level = level,
        leftAt = run.player:tile(),
        byAge = withoutHero(level:entities()),
        byTile = withoutHero(level:entitiesWithin(0, 0, world:size())),
        timers = run.timers:takeThoseOf(level),
    }
    for _, entity in ipairs(contents.byAge) do
        entity.keptAt = entity:tile()
        entity:leaveWorld()
    end
    for _, name in ipairs(BULK) do
        contents[name], level[name] = level[name], nil
    end
    level.stirring, level.threats = nil, nil
    run.level, self.stored = nil, Words()
    self.stored.bytes, self.hash, self.shared = parcel.wrap(world, contents, run)
    run.player:placeOn(nil)
end

---Makes it the run's level again.
---@param run GameRunner
---@return Tile tile where she left it
function KeptLevel:restore(run)
    local contents, instances = parcel.unwrap(run.world, self.stored.bytes, self.shared)
    local level = contents.level
    renameContent(instances)
    for _, name in ipairs(BULK) do
        level[name] = contents[name]
    end
    run.level, level.stirring, level.threats = level, {}, {}
    crossings.forget(level)
    local tiles = {}
    for _, entity in ipairs(contents.byAge) do
        tiles[entity], entity.keptAt = not entity.isGone and entity.keptAt or nil, nil
        if tiles[entity] then
            entity:join()
            entity:setThreat(entity.threat)
        end
    end
    for _, entity in ipairs(contents.byTile) do
        if tiles[entity] then
            entity:placeOn(tiles[entity])
        end
    end
    run.timers:putBack(contents.timers)
    return contents.leftAt
end

return KeptLevel
