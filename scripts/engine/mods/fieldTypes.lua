-- The types of the fields and parameters that a facade declares.
local ScriptedDice = require("engine.state.ScriptedDice")
local Words = require("engine.state.Words")
local expect = require("engine.base.expect")
local facade = require("engine.mods.facade")
local lists = require("engine.base.lists")
local plain = require("engine.state.plain")
local spelling = require("engine.base.spelling")

local types = {}

---@param name string
---@param wanted string
---@param given any
local function refuse(name, wanted, given)
    local what = facade.subjectOf(given) and "another of the game's objects" or type(given)
    error(("%s needs %s, not %s"):format(name, wanted, what), 0)
end

local shown = facade.showField

---A number, a string or anything else that passes as it is.
---@type FieldType
types.data = { isData = true }

---@param least? integer
---@return FieldType
function types.whole(least)
    local function take(given, name)
        return expect.whole(given, name, least)
    end
    return { take = take }
end

---@param wanted "string"|"number"
---@return ObjectType
function types.any(wanted)
    local function take(given, name)
        return type(given) == wanted and given or refuse(name, "a " .. wanted, given)
    end
    return { take = take }
end

---@param ... string
---@return FieldType
function types.oneOf(...)
    local choices = { ... }
    local function take(given, name)
        local isKnown = lists.indexOf(choices, given)
        return isKnown and given or error(spelling.unknown(name, given, choices), 0)
    end
    return { take = take }
end

---@type FieldType
types.readOnly = {
    take = function(_, name)
        error(("'%s' cannot be set"):format(name), 0)
    end,
}

---Data that may be one of the game's objects, and that the rules never look at.
---@type FieldType
types.reference = {
    isData = true,
    get = shown,
    take = function(given)
        return facade.subjectOf(given) or given
    end,
}

---Wording, which is kept out of the hash.
---@type FieldType
types.words = {
    isData = true,
    get = function(subject, name)
        return subject.words and subject.words[name] or subject[name]
    end,
    take = function(given, name)
        local isText = type(given) == "string" or type(given) == "number"
        return given and (isText and tostring(given) or refuse(name, "a string", given)) or nil
    end,
    set = function(subject, name, text)
        subject.words = subject.words or text ~= nil and Words() or nil
        if subject.words then
            subject.words[name] = text
        end
    end,
}

---@param class any
---@param wanted string such as "a tile"
---@return ObjectType
function types.object(class, wanted)
    local subjects = facade.subjectsOf(class)
    local function take(given, name)
        return subjects[given] or refuse(name, wanted, given)
    end
    return { get = shown, take = take, subjects = subjects }
end

---@param required FieldType
---@return FieldType
function types.optional(required)
    local function take(given, name)
        return given and required.take(given, name) or nil
    end
    return { get = required.get, take = take }
end

---An object that content may also write out as a plain table.
---@param class any
---@param wanted string
---@return FieldType
function types.record(class, wanted)
    local subjects = facade.subjectsOf(class)
    local function take(given, name)
        if type(given) ~= "table" or facade.subjectOf(given) then
            return subjects[given] or refuse(name, wanted, given)
        end
        local record = setmetatable({}, class)
        facade.assign(record, given)
        return record
    end
    return { get = shown, take = take }
end

local scripted = facade.subjectsOf(ScriptedDice)

---@type FieldType
types.random = {
    get = shown,
    take = function(given, name)
        local isStream = type(given) == "userdata" and getmetatable(given) == "Random"
        return isStream and given or scripted[given] or refuse(name, "a random stream", given)
    end,
}

facade.declare(ScriptedDice, {
    methods = {
        between = { types.data, types.data },
        chance = { types.data },
        fraction = {},
        pick = { types.data },
        shuffle = { types.data },
        split = {},
    },
})

---A table of the rules' objects, as content sees it. What content does to it is done to the table.
---@class Collection
---@field items table
---@field holds string a key of `elements`
local Collection = class()

---@type table<string, FieldType>
local elements = {}
local collections = setmetatable({}, { __mode = "k" })

plain.register("Collection", Collection, function(collection)
    collections[collection.items] = collection
end)

facade.declare(Collection, {
    metamethods = {
        __index = function(collection, key)
            return facade.show(collection.items[key])
        end,
        __newindex = function(collection, key, given)
            collection.items[key] = given
                and elements[collection.holds].take(given, collection.holds)
        end,
        __len = function(collection)
            return #collection.items
        end,
        __pairs = function(collection)
            return facade.visit(facade.show(collection), collection.items)
        end,
    },
})

---@param holds string what its items are called; saves store it
---@param element FieldType
---@return FieldType
function types.collection(holds, element)
    elements[holds] = element
    local function get(subject, name)
        local items = subject[name]
        if items and not collections[items] then
            collections[items] = setmetatable({ items = items, holds = holds }, Collection)
        end
        return facade.show(collections[items])
    end
    local function take(given, name)
        local items = {}
        for key, item in pairs(type(given) == "table" and given or refuse(name, holds, given)) do
            items[key] = element.take(item, name)
        end
        return items
    end
    return { get = get, take = take }
end

return types
