-- The public module: all that content may use.
local Connection = require("dungeon.rules.Connection")
local Fault = require("lib.Fault")
local Moves = require("dungeon.rules.Moves")
local Strategy = require("dungeon.rules.Strategy")
local choose = require("dungeon.rules.choose")
local kinds = require("dungeon.rules.kinds")
local lists = require("lib.lists")
local numbers = require("dungeon.rules.numbers")
local placement = require("dungeon.layout.placement")
local registry = require("dungeon.rules.registry")
local spelling = require("lib.spelling")

---@param name string
---@param value integer
local function tune(name, value)
    if numbers[name] == nil then
        registry:report(
            spelling.unknown("number", name, spelling.keysOf(numbers)),
            Fault.placeOfCaller()
        )
    elseif math.type(value) ~= "integer" or value < 0 then
        registry:report(
            ("'%s' must be a whole number, 0 or more"):format(name),
            Fault.placeOfCaller()
        )
    else
        numbers[name] = value
    end
end

---@param what string
---@param members table
---@return table members for which an unknown name is an error
local function closed(what, members)
    return setmetatable(members, {
        __index = function(_, name)
            error(spelling.unknown(what, name, spelling.keysOf(members)), 2)
        end,
    })
end

local register = {}
for kind in pairs(kinds) do
    register[kind] = function(name, definition)
        registry:add(kind, name, definition)
    end
end

---@class DungeonModule
local dungeon = {
    ---@type table<string, fun(name: string, definition: table)>
    register = closed("kind of content", register),
    tune = tune,
    numbers = numbers,
    Connection = Connection,
    Strategy = Strategy,
    Moves = Moves.public(),
    choose = choose,
    lists = lists,
    placement = placement,
}

---@param kind string a monster, item or thing
---@return table definition
function dungeon.definition(kind)
    return registry:demand("entity", kind).value
end

closed("member of dungeon", dungeon)
return dungeon
