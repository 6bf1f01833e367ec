-- The public module: all that content may use. Each mod gets a copy of its own.
local Connection = require("games.dungeon.rules.Connection")
local Moves = require("games.dungeon.rules.Moves")
local Strategy = require("games.dungeon.rules.Strategy")
local Tile = require("games.dungeon.rules.Tile")
local choose = require("games.dungeon.rules.choose")
local classes = require("engine.mods.classes")
local kinds = require("games.dungeon.rules.kinds")
local lists = require("engine.base.lists")
local numberFields = require("games.dungeon.rules.numberFields")
local numbers = require("games.dungeon.rules.numbers")
local placement = require("games.dungeon.rules.layout.placement")
local plain = require("engine.state.plain")
local registrar = require("engine.mods.registrar")
local registry = require("games.dungeon.rules.registry")
local scope = require("engine.mods.scope")
local spelling = require("engine.base.spelling")
local types = require("engine.mods.fieldTypes")

require("games.dungeon.api.objects")

---@class DungeonModule
---@field register Registrar adds content, under a name that is the mod's own
---@field replace Registrar puts a whole new definition in place of one that is already there
---@field patch table<string, fun(name: string, changes: table)> changes just what is given
---@field numbers Numbers
local dungeon = {
    Connection = Connection,
    Strategy = Strategy,
    Moves = Moves.public(),
    lists = lists,
    placement = { pick = placement.pick },
    choose = choose,
}

local takeTile = types.object(Tile, "a tile").take

---@param tile Tile
---@return boolean whether an obstacle there would cut nothing off
function dungeon.placement.canBlock(tile)
    return placement.canBlock(takeTile(tile, "canBlock"))
end

local RANGES = {}
for name, field in pairs(numberFields) do
    RANGES[name] = { field.low, field.high }
end

-- Sprites are registered by being there.
local KINDS = lists.filter(spelling.keysOf(kinds), function(kind)
    return kind ~= "sprite"
end)

dungeon.register, dungeon.replace, dungeon.patch = registrar.verbs(registry, KINDS)
dungeon.tune, dungeon.numbers = registrar.tuning(registry, numbers, RANGES)

---@param complaint string
local function refuse(complaint)
    error(complaint, 0)
end

---Lets instances of a class of your own be kept in state.
---@param name string
---@param made any
function dungeon.stateClass(name, made)
    if type(made) ~= "table" or made.__index ~= made then
        error("expected a class made with class()", 0)
    end
    local prefix = "class " .. scope.current.mod.prefix
    plain.register(prefix .. registrar.checkedName(registry, name), made)
    for _, old in ipairs(classes.formerNamesOf(made, refuse) or {}) do
        plain.registerFormer((old:find(":") and "class " or prefix) .. old, made)
    end
end

---A new subclass of a strategy or connection that is already there.
---@param kind "strategy"|"connection"
---@param name string
---@return any class its `_base` has the methods that it started with
function dungeon.extend(kind, name)
    if not (kinds[kind] and kinds[kind].base) then
        error("only a strategy or a connection can be extended", 0)
    end
    local mod = scope.current.mod --[[@as Mod]]
    return mod.globals.class(classes.extension(registry:demand(kind, name), kinds[kind], mod))
end

---@param kind string a monster, item, thing or terrain
---@return table definition read-only
function dungeon.definition(kind)
    return registry:demand("entity", kind).value
end

return dungeon
