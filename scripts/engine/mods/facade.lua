-- Content never holds one of the rules' objects, only its face: a table that offers the documented
-- members and nothing else. Whatever else content sets on a face is kept apart from ours.
local lists = require("engine.base.lists")
local order = require("engine.order")
local plain = require("engine.state.plain")
local scope = require("engine.mods.scope")

---How one value passes between a face and the rules.
---@class FieldType
---@field take? fun(given: any, name: string): any checks what content gave, and unwraps it
---@field subjects? table<any, table> what `take` gives for each face that it accepts
---@field get? fun(subject: table, name: string): any by default, the field as it is
---@field set? fun(subject: table, name: string, taken: any) by default, plain assignment
---@field isData? boolean whether content's class may give its default

---@class ObjectType: FieldType
---@field take fun(given: any, name: string): any

---The types of a method's parameters, in order, and what to make of its result.
---@class Signature
---@field [integer] FieldType
---@field gives? fun(result: any): any by default, its face if it has one
---@field isPlain? boolean whether the result is never one of the rules' objects

---All that content may reach on one class of object.
---@class Declaration
---@field extends? any a class that has been declared
---@field fields? table<string, FieldType>
---@field methods? table<string, Signature|function> a function gets the object and raw arguments
---@field hooks? string[] members that content's own subclasses supply
---@field since? table<string, integer> to a mod of an older API, these names are still its own
---@field beforeWrite? fun(subject: table) called before content sets any field
---@field metamethods? table<string, function> each is given the object, in place of its face

---@class Offer: FieldType
---@field since integer
---@field method? function
---@field isField? boolean

---@class FaceSurface
---@field offers table<string, Offer>
---@field subjects table<table, table> by face, with those of the surfaces that extend it
---@field plainMethods table<string, function> those that every author knows, and none has covered
---@field parent? FaceSurface
---@field metatable? table its faces'

local facade = {}

local classOf = getmetatable

-- A face keeps its object under a key that content cannot get hold of.
local Key = class()
local SUBJECT = Key()
plain.register("FaceKey", Key)

function Key.__order()
    return "FaceKey", 0
end

function Key.__tostring()
    return "of"
end

-- The console, and tests that belong to no mod.
local ANYONE = { api = scope.API, side = scope.MODS }
local MOD_FIELDS, NOTHING = scope.MODS, {}

---@type table<table, FaceSurface> by class
local surfaces = setmetatable({}, { __mode = "k" })

-- Gives an object's face, making it if need be. Any other value gives itself.
local shown = {}

---@return Author
local function author()
    return scope.current.author or scope.current.mod or ANYONE
end

facade.author = author

---@param class any
---@return FaceSurface
local function surfaceOf(class)
    surfaces[class] = surfaces[class]
        or { offers = {}, plainMethods = {}, subjects = setmetatable({}, { __mode = "kv" }) }
    return surfaces[class]
end

---@param face table
---@param subject table
---@param surface FaceSurface?
---@return table face
local function attach(face, subject, surface)
    assert(surface, "the stored game is damaged")
    face[SUBJECT], shown[subject] = subject, face
    setmetatable(face, surface.metatable)
    for name in next, subject[MOD_FIELDS] or NOTHING do
        surface.plainMethods[name] = nil
    end
    while surface do
        surface.subjects[face], surface = subject, surface.parent
    end
    return face
end

facade.shown = setmetatable(shown, {
    __mode = "k",
    __index = function(_, value)
        local surface = surfaces[classOf(value)]
        return surface and attach({}, value, surface) or value
    end,
})

---@param value any
---@return any shown its face if it is one of the rules' objects, and otherwise itself
function facade.show(value)
    return shown[value]
end

---@param subject table
---@param name string
---@return any
function facade.showField(subject, name)
    return shown[subject[name]]
end

---@param values any[]
---@return any[] faces a new list
function facade.showEach(values)
    local faces = {}
    for index = 1, #values do
        faces[index] = shown[values[index]]
    end
    return faces
end

---@param value any
---@return table? subject nil unless the value is a face
function facade.subjectOf(value)
    return type(value) == "table" and rawget(value, SUBJECT) or nil
end

---@param class any
---@return table<any, table> subjects of that class, by their faces
function facade.subjectsOf(class)
    return surfaceOf(class).subjects
end

---Sets fields on an object as the running content would, through its face.
---@param subject table
---@param fields table?
function facade.assign(subject, fields)
    local face = fields and shown[subject]
    for name, value in pairs(fields or NOTHING) do
        face[name] = value
    end
end

---@param class any
---@param name string
---@param api integer
---@return boolean whether a subclass that content gives may set that member for the rules to read
function facade.isHook(class, name, api)
    local offer = surfaceOf(class).offers[name]
    return offer ~= nil and offer.since <= api and (offer.isData or not offer.isField)
end

---@param subject table
---@param key any
---@param offer Offer
---@param who Author one who knows of it
---@return any
local function readOffered(subject, key, offer, who)
    -- A mod of the first API could cover a method with a field, and still can.
    local own = offer.since == 1 and not offer.isField and subject[who.side]
    if own and own[key] ~= nil then
        return shown[own[key]]
    elseif offer.get then
        return offer.get(subject, key)
    end
    return offer.method or subject[key]
end

---@param offer Offer
---@return "data"|"reference"|"other"
local function sortOf(offer)
    if offer.get == facade.showField then
        return "reference"
    end
    return offer.isField and not offer.get and "data" or "other"
end

---@param surface FaceSurface
---@return fun(face: table, key: any): any
local function reader(surface)
    -- Most reads are of members that look the same to every author who knows of them.
    local offers, methods, sorts = surface.offers, surface.plainMethods, {}
    for name, offer in pairs(offers) do
        sorts[name] = offer.since > 1 and "newer" or sortOf(offer)
        methods[name] = offer.since == 1 and offer.method or nil
    end
    return function(face, key)
        local method = methods[key]
        if method then
            return method
        end
        local subject, sort = face[SUBJECT], sorts[key]
        if sort == "reference" then
            local value = subject[key]
            return value and shown[value]
        elseif sort == "data" then
            return subject[key]
        end
        local running = scope.current
        local who, offer = running.author or running.mod or ANYONE, sort and offers[key]
        if offer and offer.since <= who.api then
            return sort == "newer" and offer.method or readOffered(subject, key, offer, who)
        end
        local own = subject[who.side]
        local value = own and own[key]
        if value ~= nil then
            return shown[value]
        end
        local members = subject.ownMembers
        return members and members[who.side][key]
    end
end

---@param surface FaceSurface
---@param beforeWrite? fun(subject: table)
---@return fun(face: table, key: any, value: any)
local function writer(surface, beforeWrite)
    local offers = surface.offers
    return function(face, key, value)
        local subject, who, offer = face[SUBJECT], author(), offers[key]
        local isOffered = offer and offer.since <= who.api
        if beforeWrite then
            beforeWrite(subject)
        end
        if isOffered and offer.isField then
            if offer.take then
                value = offer.take(value, key)
            end
            return (offer.set or rawset)(subject, key, value)
        elseif isOffered and (offer.since > 1 or offer.method and who.side ~= MOD_FIELDS) then
            error(("'%s' is one of the game's methods, and cannot be set"):format(key), 2)
        elseif isOffered then
            surface.plainMethods[key] = nil
        end
        local own = subject[who.side]
        if own then
            own[key] = value and facade.subjectOf(value) or value
        elseif value ~= nil then
            subject[who.side] = { [key] = facade.subjectOf(value) or value }
        end
    end
end

---@param face table
---@param keyed table has the keys to visit
---@return fun(): any, any iterator in the order of `pairs`
function facade.visit(face, keyed)
    local keys, position = order.keys(keyed), 0
    return function()
        while position < #keys do
            position = position + 1
            local value = face[keys[position]]
            if value ~= nil then
                return keys[position], value
            end
        end
    end
end

---@param offers table<string, Offer>
---@return fun(face: table): function
local function lister(offers)
    return function(face)
        local who, keyed = author(), {}
        for key in next, face[SUBJECT][who.side] or NOTHING do
            keyed[key] = true
        end
        for name, offer in next, offers do
            keyed[name] = keyed[name] or (offer.isField and offer.since <= who.api) or nil
        end
        return facade.visit(face, keyed)
    end
end

---@param face table
---@return integer
local function lengthOfOwn(face)
    return #(face[SUBJECT][author().side] or NOTHING)
end

---@param name string
---@param given any what it was called on
local function refuseCall(name, given)
    error(("'%s' must be called on one of the game's objects, not %s"):format(name, type(given)), 0)
end

---A method with no parameters, which most calls are to.
---@param subjects table<any, table>
---@param name string
---@param signature Signature
---@return function
local function questionOf(subjects, name, signature)
    local gives, isPlain = signature.gives, signature.isPlain
    return function(self)
        local subject = subjects[self] or refuseCall(name, self)
        local result = subject[name](subject)
        if gives then
            return gives(result)
        elseif isPlain or result == true or not result then
            return result
        end
        return shown[result]
    end
end

---Arguments past those declared are dropped, so that no table of content's passes for ours.
---@param subjects table<any, table>
---@param name string
---@param signature Signature|function
---@return function
local function methodOf(subjects, name, signature)
    if type(signature) == "function" then
        return function(self, ...)
            local result = signature(subjects[self] or refuseCall(name, self), ...)
            return result and shown[result]
        end
    end
    assert(#signature <= 2, "a method of more than two parameters is declared as a function")
    local gives, isPlain = signature.gives, signature.isPlain
    local first, second = signature[1], signature[2]
    if not first then
        return questionOf(subjects, name, signature)
    end
    local takeFirst, takeSecond = first.take, second and second.take
    local firstSubjects = first.subjects or NOTHING
    return function(self, a, b)
        local subject = subjects[self] or refuseCall(name, self)
        if takeFirst then
            a = firstSubjects[a] or takeFirst(a, name)
        end
        if takeSecond or not second then
            b = takeSecond and takeSecond(b, name)
        end
        local result = subject[name](subject, a, b)
        if gives then
            return gives(result)
        elseif isPlain or result == true or not result then
            return result
        end
        return shown[result]
    end
end

---@param class any
---@param declaration Declaration
---@param surface FaceSurface
---@return table metatable
local function metatableOf(class, declaration, surface)
    local metatable =
        { __index = reader(surface), __newindex = writer(surface, declaration.beforeWrite) }
    metatable.__pairs, metatable.__len = lister(surface.offers), lengthOfOwn
    local delegated = declaration.metamethods
        or { __order = class.__order, __tostring = class.__tostring }
    for name, metamethod in pairs(delegated) do
        metatable[name] = function(face, ...)
            return metamethod(face[SUBJECT], ...)
        end
    end
    return metatable
end

---A face that state holds has been loaded with a key of its own, and as any class of face.
---@param face table
local function restore(face)
    local key, subject = next(debug.setmetatable(face, nil))
    assert(key and subject, "the stored game is damaged")
    face[key] = nil
    attach(face, subject, surfaces[getmetatable(subject)])
end

---@param class any
---@param declaration Declaration
function facade.declare(class, declaration)
    local surface, since = surfaceOf(class), declaration.since or NOTHING
    local offers = surface.offers
    surface.parent = declaration.extends and surfaceOf(declaration.extends)
    for name, offer in pairs(surface.parent and surface.parent.offers or NOTHING) do
        offers[name] = offer
    end
    for name, field in pairs(declaration.fields or NOTHING) do
        local offer = lists.copy(field) --[[@as Offer]]
        offers[name], offer.isField, offer.since = offer, true, since[name] or 1
    end
    for name, signature in pairs(declaration.methods or NOTHING) do
        local method = methodOf(surface.subjects, name, signature)
        offers[name] = { method = method, since = since[name] or 1 }
    end
    for _, name in ipairs(declaration.hooks or NOTHING) do
        offers[name] = { since = since[name] or 1 }
    end
    surface.metatable = metatableOf(class, declaration, surface)
    plain.register("Face", surface.metatable, restore)
end

---Gives a subclass's instances the faces of its base's.
---@param subclass table
---@param base table
function facade.inherit(subclass, base)
    surfaces[subclass] = surfaceOf(base)
end

---@param value any
---@return string[]? names all that its face offers; nil unless it is a face
function facade.namesOn(value)
    local surface = surfaces[getmetatable(facade.subjectOf(value))]
    return surface and order.keys(surface.offers)
end

return facade
