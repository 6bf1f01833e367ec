-- Holds a game's content by kind and name, and checks it as it loads. A fault is noted and
-- loading goes on, with a default in place of the faulty part or without the whole entry.
local Fault = require("lib.Fault")
local lists = require("lib.lists")
local plain = require("lib.plain")
local schema = require("lib.schema")
local spelling = require("lib.spelling")

---@class Kind
---@field fields? table<string, Field> for content given as a table
---@field base? any for content given as a class
---@field family? string kinds of one family share their names

---@class Entry
---@field id string
---@field kind string
---@field mod? Mod
---@field place? Place
---@field value any what `get` returns

---@class Registry
---@field faults Fault[]
---@field active? Mod the mod whose code is running, and whose names come first
---@field private kinds table<string, Kind>
---@field private entries table<string, table<string, Entry>> by family, then id
---@field private ordered table<string, Entry[]> by kind
---@overload fun(kinds: table<string, Kind>): Registry
local Registry = class()

function Registry:init(kinds)
    self.kinds = kinds
    self.faults, self.entries, self.ordered = {}, {}, {}
    for name in pairs(kinds) do
        self.entries[self:familyOf(name)] = {}
        self.ordered[name] = {}
    end
end

---@private
---@param kind string a kind or a family
---@return string
function Registry:familyOf(kind)
    return self.kinds[kind] and self.kinds[kind].family or kind
end

---@param message string
---@param place? Place
function Registry:report(message, place)
    self.faults[#self.faults + 1] = Fault(message, place)
end

---Calls `action` with a mod's names in scope.
---@param mod Mod?
---@param action function
---@return any ...
function Registry:within(mod, action, ...)
    local outer = self.active
    local function leave(...)
        self.active = outer
        return ...
    end
    self.active = mod
    return leave(action(...))
end

---@private
---@param entry Entry
---@param members table
function Registry:scopeFunctions(entry, members)
    local base = self.kinds[entry.kind].base or {}
    for name, member in pairs(members) do
        if type(member) == "function" and member ~= base[name] then
            members[name] = function(...)
                return self:within(entry.mod, member, ...)
            end
        end
    end
end

---@param given any
---@param base table
---@param complain Complain
---@return table?
local function checkClass(given, base, complain)
    local ancestor = given
    while type(ancestor) == "table" and ancestor ~= base do
        ancestor = rawget(ancestor, "_base")
    end
    if ancestor ~= base then
        return complain(("expected a class made with class(dungeon.%s)"):format(base.className))
    end
    local inherited = spelling.keysOf(base)
    for _, name in ipairs(spelling.keysOf(given)) do
        local _, distance = spelling.nearest(name, inherited)
        if base[name] == nil and name ~= "_base" and distance <= #name // 5 then
            complain(spelling.unknown("member", name, inherited), name)
        end
    end
    return class(given)
end

---@private
---@param entry Entry
---@return Complain
function Registry:complainer(entry)
    return function(message, word)
        self:report(
            ("%s '%s': %s"):format(entry.kind, entry.id, message),
            Fault.placeOfWord(entry.place, word)
        )
    end
end

---@private
---@param entry Entry
---@param given any
---@return table? value
function Registry:prepare(entry, given)
    local kind, complain = self.kinds[entry.kind], self:complainer(entry)
    local value
    if kind.base then
        value = checkClass(given, kind.base, complain)
    elseif type(given) == "table" then
        value = schema.check(given, kind.fields, complain)
    else
        complain("expected a table of fields")
    end
    if value then
        self:scopeFunctions(entry, value)
        value.id = entry.id
    end
    if value and kind.base then
        plain.register(entry.kind .. " " .. entry.id, value)
    end
    return value
end

---@param kind string
---@param name any
---@param given any a table of fields, or a class
function Registry:add(kind, name, given)
    local mod, place = self.active, Fault.placeOfCaller()
    if type(name) ~= "string" or not name:find("^%a[%w_]*$") then
        return self:report(
            ("a %s's name must be a word of letters, digits and _"):format(kind),
            place
        )
    end
    local entry = { id = (mod and mod.prefix or "") .. name, kind = kind, mod = mod, place = place }
    local entries = self.entries[self:familyOf(kind)]
    if entries[entry.id] then
        return self:report(
            ("there is already a %s named '%s'"):format(entries[entry.id].kind, entry.id),
            place
        )
    end
    entry.value = self:prepare(entry, given)
    if entry.value then
        entries[entry.id] = entry
        table.insert(self.ordered[kind], entry)
    end
end

---The running mod's own names come before the shipped ones.
---@param kind string a kind or a family
---@param name any
---@return Entry?
function Registry:resolve(kind, name)
    local family = self:familyOf(kind)
    local entries, prefix = self.entries[family], self.active and self.active.prefix
    local entry = (prefix and type(name) == "string" and entries[prefix .. name]) or entries[name]
    return entry and (kind == family or entry.kind == kind) and entry or nil
end

---@param kind string a kind or a family
---@param name any
---@return string message
function Registry:unknown(kind, name)
    local names = lists.filter(spelling.keysOf(self.entries[self:familyOf(kind)]), function(id)
        return self:resolve(kind, id)
    end)
    return spelling.unknown(kind, name, names)
end

---Looks up a name as a script wrote it. An unknown one is an error.
---@param kind string a kind or a family
---@param name string
---@return Entry
function Registry:demand(kind, name)
    return self:resolve(kind, name) or error(self:unknown(kind, name), 0)
end

---Looks up a full name, such as state holds.
---@param kind string a kind or a family
---@param id string
---@return any
function Registry:get(kind, id)
    local entry = self.entries[self:familyOf(kind)][id]
    return entry and entry.value or error(self:unknown(kind, id), 0)
end

---@param kind string
---@return Entry[] entries in the order that they were added
function Registry:entriesOf(kind)
    return self.ordered[kind]
end

---@param kind string
---@return any[] values in the order that they were added
function Registry:all(kind)
    return lists.map(self.ordered[kind], function(entry)
        return entry.value
    end)
end

---@private
---@param entry Entry
---@param name string
---@param field Field
function Registry:linkField(entry, name, field)
    local written = entry.value[name]
    local target = written and self:resolve(field.refers, written)
    if written and not target then
        self:complainer(entry)(self:unknown(field.refers, written), written)
    end
    entry.value[name] = target and target.id or field.default
end

---Once everything is added, turns the names in fields into full names.
function Registry:link()
    for kindName, kind in pairs(self.kinds) do
        for _, entry in ipairs(self.ordered[kindName]) do
            for name, field in pairs(kind.fields or {}) do
                if field.refers then
                    self:within(entry.mod, self.linkField, self, entry, name, field)
                end
            end
        end
    end
end

return Registry
