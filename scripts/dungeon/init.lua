-- The public module: all that content may use. Each mod gets a copy of its own.
local Connection = require("dungeon.rules.Connection")
local Moves = require("dungeon.rules.Moves")
local Strategy = require("dungeon.rules.Strategy")
local blame = require("lib.blame")
local choose = require("dungeon.rules.choose")
local frozen = require("lib.frozen")
local kinds = require("dungeon.rules.kinds")
local lists = require("lib.lists")
local numbers = require("dungeon.rules.numbers")
local placement = require("dungeon.layout.placement")
local plain = require("lib.plain")
local registry = require("dungeon.rules.registry")
local schema = require("lib.schema")
local scope = require("lib.scope")
local spelling = require("lib.spelling")

---@param name any
---@return string name
local function checkedName(name)
    if not registry.isOpen then
        error("content can be registered, changed or tuned only while its file loads", 0)
    elseif type(name) ~= "string" or not name:find("^%a[%w_:]*$") then
        error("a name must be a word of letters, digits and _", 0)
    end
    return name
end

---@param act fun(kind: string, name: string, given: any)
---@return any functions one for each kind of content
local function forEachKind(act)
    local functions = {}
    for kind in pairs(kinds) do
        functions[kind] = function(name, given)
            act(kind, checkedName(name), given)
        end
    end
    functions.sprite = nil -- files are registered by being there
    return functions
end

---@class DungeonModule
local dungeon = {
    Connection = Connection,
    Strategy = Strategy,
    Moves = Moves.public(),
    lists = lists,
    placement = placement,
    choose = choose,
    ---@type Numbers
    numbers = frozen.view(numbers, "a number of the rules (use dungeon.tune)"),
}

---Adds content, under a name that is the mod's own.
---@type Registrar
dungeon.register = forEachKind(function(kind, name, given)
    if name:find(":") then
        error("leave the mod's id out of a new name; it is added for you", 0)
    end
    registry:add(kind, name, given)
end)

---Puts a whole new definition in place of one that is already there.
---@type Registrar
dungeon.replace = forEachKind(function(kind, name, given)
    registry:change(kind, name, given, false)
end)

---Changes just the given fields or methods of content that is already there.
---@type table<string, fun(name: string, changes: table)>
dungeon.patch = forEachKind(function(kind, name, given)
    registry:change(kind, name, given, true)
end)

-- By number, who last tuned it.
local tuners = {}

local RANGES = { lastDepth = { 1, 1000 }, lightRadius = { 0, 30 } }

---Changes one of the rules' numbers.
---@param name string
---@param value integer
function dungeon.tune(name, value)
    local origin = { mod = scope.current.mod, place = blame.placeOfCaller(), isChange = true }
    local function complain(message)
        registry:report(message, origin.place)
    end
    local range = RANGES[checkedName(name)] or { 0, 1000000 }
    if numbers[name] == nil then
        complain(spelling.unknown("number", name, spelling.keysOf(numbers)))
    elseif
        schema.checkValue(
            name,
            value,
            { type = "integer", low = range[1], high = range[2] },
            complain
        )
    then
        registry:noteConflict(("the number '%s'"):format(name), tuners[name], origin)
        numbers[name], tuners[name] = value, origin
    end
end

---Lets instances of a class of your own be kept in state.
---@param name string
---@param made any
function dungeon.stateClass(name, made)
    if type(made) ~= "table" or made.__index ~= made then
        error("expected a class made with class()", 0)
    end
    plain.register("class " .. scope.current.mod.prefix .. checkedName(name), made)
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
