-- Content that is given as a class. The members that the rules know go into a subclass of the
-- kind's base. The rest are their author's own, and are kept apart as own fields are.
local facade = require("engine.mods.facade")
local lists = require("engine.base.lists")
local schema = require("engine.mods.schema")
local scope = require("engine.mods.scope")
local spelling = require("engine.base.spelling")

local classes = {}

local BOOKKEEPING = { __index = true, _base = true, is_a = true, formerly = true }

-- By a base that `extension` made, the entry that it came from.
local extended = setmetatable({}, { __mode = "k" })

---@param mod Mod?
---@return integer
local function apiOf(mod)
    return mod and mod.api or scope.API
end

---@param kind Kind
---@param mod Mod?
---@return table base a copy for that mod to build on
function classes.baseFor(kind, mod)
    local base = {}
    for name, member in pairs(kind.base) do
        if facade.isHook(kind.base, name, apiOf(mod)) then
            base[name] = member
        end
    end
    return base
end

---@param entry Entry
---@param kind Kind
---@param mod Mod
---@return table base for a subclass of content that is already there
function classes.extension(entry, kind, mod)
    local base = lists.copy(entry.ownMembers[mod.side])
    for name, member in pairs(entry.members) do
        if facade.isHook(kind.base, name, mod.api) then
            base[name] = member
        end
    end
    extended[base] = entry
    return base
end

---@param given table a class
---@return table<string, table> ownMembers those of whatever it extends, by side
function classes.inheritedBy(given)
    while type(given) == "table" and not extended[given] do
        given = rawget(given, "_base")
    end
    local inherited = extended[given] and extended[given].ownMembers or {}
    return {
        [scope.SHIPPED] = lists.copy(inherited[scope.SHIPPED] or {}),
        [scope.MODS] = lists.copy(inherited[scope.MODS] or {}),
    }
end

---@param method function
---@param inherited function
---@return boolean lacks whether its first parameter has the name of the one after `self`
local function lacksSelf(method, inherited)
    local first = debug.getlocal(method, 1)
    local expected = debug.getlocal(inherited, 2)
    return expected ~= nil and first == expected:gsub("^_", "")
end

---A subclass does not take over its base's old names.
---@param given table
---@param complain Complain
---@return string[]?
function classes.formerNamesOf(given, complain)
    local names, base = rawget(given, "formerly"), rawget(given, "_base")
    local isInherited = type(base) == "table" and rawequal(names, rawget(base, "formerly"))
    if names ~= nil and not isInherited then
        return schema.checkValue("formerly", names, schema.FORMERLY, complain)
    end
end

---@param given table
---@param kind Kind
---@param mod Mod?
---@param complain Complain
---@return table members those that are sound
function classes.membersOf(given, kind, mod, complain)
    local base, members =
        classes.baseFor(kind, mod), { formerly = classes.formerNamesOf(given, complain) }
    local inherited = spelling.keysOf(base)
    for _, name in ipairs(spelling.keysOf(given)) do
        local isNew = base[name] == nil and not BOOKKEEPING[name]
        if isNew and spelling.isNearAny(name, inherited, #name // 5) then
            complain(spelling.unknown("member", name, inherited), name)
        elseif type(base[name]) == "function" and type(given[name]) ~= "function" then
            complain(("'%s' must be a function"):format(name), name)
        elseif type(base[name]) == "function" and lacksSelf(given[name], base[name]) then
            complain(("write ':%s', not '.%s'"):format(name, name), name)
        elseif not BOOKKEEPING[name] then
            members[name] = given[name]
        end
    end
    return members
end

---@param entry Entry
---@param kind Kind
---@param name string
---@param member any
---@param mod Mod?
function classes.place(entry, kind, name, member, mod)
    local own = entry.ownMembers --[[@as table]]
    if facade.isHook(kind.base, name, apiOf(mod)) then
        entry.members[name] = member
    elseif kind.hookPattern and name:find(kind.hookPattern) then
        entry.members[name], own[scope.SHIPPED][name], own[scope.MODS][name] =
            member, member, member
    else
        own[mod and mod.side or scope.MODS][name] = member
    end
end

---@param entry Entry
---@param kind Kind
---@return table class for the rules to make instances of
function classes.make(entry, kind)
    local made = class(kind.base)
    for name, member in pairs(entry.members) do
        made[name] = member
    end
    made.ownMembers = entry.ownMembers
    facade.inherit(made, kind.base)
    return made
end

return classes
