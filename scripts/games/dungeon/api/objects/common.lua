-- What the declarations in this folder share.
local Creature = require("games.dungeon.rules.Creature")
local Dungeon = require("games.dungeon.rules.Dungeon")
local Entity = require("games.dungeon.rules.Entity")
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local Player = require("games.dungeon.rules.Player")
local Tile = require("games.dungeon.rules.Tile")
local facade = require("engine.mods.facade")
local registry = require("games.dungeon.rules.registry")
local types = require("engine.mods.fieldTypes")

local common = {
    CREATURE = types.object(Creature, "a creature"),
    ENTITY = types.object(Entity, "an entity"),
    LEVEL = types.object(Dungeon, "a level"),
    PLAYER = types.object(Player, "the player"),
    RUN = types.object(GameRunner, "a run"),
    TILE = types.object(Tile, "a tile"),
}

local TILE = common.TILE

common.TILES = types.collection("tiles", TILE)

---Where only `x` and `y` matter, any table that has them will do.
---@type FieldType
common.PLACE = {
    subjects = TILE.subjects,
    take = function(given, name)
        if TILE.subjects[given] then
            return TILE.subjects[given]
        end
        local isPlain = type(given) == "table" and not facade.subjectOf(given)
        return isPlain and { x = given.x, y = given.y } or TILE.take(given, name)
    end,
}

---@param kind string
---@return FieldType type that is stored as a full name
function common.nameOf(kind)
    local function take(given)
        return registry:demand(kind, given).id
    end
    return { take = take }
end

---@param names string with spaces between
---@return table<string, integer> since
function common.sinceApi2(names)
    local since = {}
    for name in names:gmatch("%S+") do
        since[name] = 2
    end
    return since
end

return common
