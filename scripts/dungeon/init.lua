-- The public module: all that content may use. Each mod gets a copy of its own.
local Connection = require("dungeon.rules.Connection")
local Moves = require("dungeon.rules.Moves")
local Strategy = require("dungeon.rules.Strategy")
local choose = require("dungeon.rules.choose")
local kinds = require("dungeon.rules.kinds")
local lists = require("lib.lists")
local numbers = require("dungeon.rules.numbers")
local placement = require("dungeon.layout.placement")
local plain = require("lib.plain")
local registrar = require("lib.registrar")
local registry = require("dungeon.rules.registry")
local scope = require("lib.scope")
local spelling = require("lib.spelling")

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
    placement = placement,
    choose = choose,
}

local RANGES = { lastDepth = { 1, 1000 }, lightRadius = { 0, 30 } }

-- Sprites are registered by being there.
local KINDS = lists.filter(spelling.keysOf(kinds), function(kind)
    return kind ~= "sprite"
end)

dungeon.register, dungeon.replace, dungeon.patch = registrar.verbs(registry, KINDS)
dungeon.tune, dungeon.numbers = registrar.tuning(registry, numbers, RANGES)

---Lets instances of a class of your own be kept in state.
---@param name string
---@param made any
function dungeon.stateClass(name, made)
    if type(made) ~= "table" or made.__index ~= made then
        error("expected a class made with class()", 0)
    end
    plain.register(
        "class " .. scope.current.mod.prefix .. registrar.checkedName(registry, name),
        made
    )
end

---A new subclass of a strategy or connection that is already there.
---@param kind "strategy"|"connection"
---@param name string
---@return any class its `_base` has the methods that it started with
function dungeon.extend(kind, name)
    if not (kinds[kind] and kinds[kind].base) then
        error("only a strategy or a connection can be extended", 0)
    end
    return scope.current.mod.globals.class(lists.copy(registry:demand(kind, name).members))
end

---@param kind string a monster, item, thing or terrain
---@return table definition read-only
function dungeon.definition(kind)
    return registry:demand("entity", kind).value
end

return dungeon
