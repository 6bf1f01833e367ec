local facade = require("engine.mods.facade")
local frozen = require("engine.base.frozen")
local registry = require("games.dungeon.rules.registry")
local scope = require("engine.mods.scope")

---What a symbol stands for.
---@class Meaning
---@field name any of a kind, as it was written
---@field fields table
---@field isElement? boolean even if an entity has that name too

---The legend of a vault or a layout. Its names are those of the mod that wrote it.
---@class Legend
---@field private symbols table
---@field private origin Origin
---@overload fun(entry: Entry): Legend
local Legend = class()

function Legend:init(entry)
    self.symbols, self.origin = entry.value.legend, entry.origins.legend or entry
end

---@param symbol string
---@return Meaning? meaning a new one
function Legend:meaningOf(symbol)
    local given = frozen.thaw(self.symbols[symbol])
    if type(given) ~= "table" then
        return given and { name = given, fields = {} } or nil
    elseif given[1] == nil and given.element then
        return { name = given.element, fields = given, isElement = true }
    end
    return given[1] and { name = table.remove(given, 1), fields = given } or nil
end

---@param meaning Meaning
---@param kind? string to look among, in place of the entities and the elements
---@return Entry?
function Legend:entryOf(meaning, kind)
    local mod = self.origin.mod
    return not meaning.isElement and registry:resolve(kind or "entity", meaning.name, mod)
        or not kind and registry:resolve("element", meaning.name, mod)
        or nil
end

---@param meaning Meaning
---@return string message
function Legend.unknown(meaning)
    return registry:unknown(meaning.isElement and "element" or "entity", meaning.name)
end

---@param tile Tile
---@param meaning Meaning its fields are not copied
---@return table? face of the entity; nil for an element
function Legend:lay(tile, meaning)
    local name, fields, level = meaning.name, meaning.fields, tile.level
    if meaning.isElement then
        return scope.within(self.origin, tile.pour, tile, name, fields.amount)
    end
    return facade.show(scope.within(self.origin, level.lay, level, name, tile, fields))
end

---@param from Tile
---@param to Tile
---@param meaning Meaning of a connection
---@return table face
function Legend:connect(from, to, meaning)
    local level = from.level
    local passage = scope.within(self.origin, level.connect, level, from, to, meaning.name)
    scope.within(self.origin, facade.assign, passage, meaning.fields)
    return facade.show(passage)
end

return Legend
