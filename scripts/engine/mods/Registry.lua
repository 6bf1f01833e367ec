-- Holds a game's content by kind and name, and checks it as it loads. A fault is noted and
-- loading goes on, with a default in place of the faulty part or without the whole entry.
local Fault = require("engine.base.Fault")
local blame = require("engine.mods.blame")
local classes = require("engine.mods.classes")
local frozen = require("engine.base.frozen")
local hosting = require("engine.mods.hosting")
local lists = require("engine.base.lists")
local plain = require("engine.state.plain")
local schema = require("engine.mods.schema")
local scope = require("engine.mods.scope")
local spelling = require("engine.base.spelling")

---@class Kind
---@field fields? table<string, Field> for content given as a table
---@field base? any for content given as a class
---@field baseName? string what the public module calls it
---@field hallmark? string a method that every such class has
---@field hookPattern? string matches more members that the rules may call
---@field ways? string[] fields of which a definition gives exactly one
---@field family? string kinds of one family share their names

---Who wrote something, and where. It is also the scope in which its functions run.
---@class Origin: Scope
---@field isChange? boolean whether it replaced or patched another's content

---@class Entry: Origin
---@field id string
---@field kind string
---@field members table its checked fields, or those of its class's members that the rules know
---@field ownMembers? table<string, table> the rest of them, by the side that gave them
---@field origins table<string, Origin> of the members that were patched
---@field value any what `get` returns: a read-only definition, or a class

---@class Registry
---@field faults Fault[]
---@field conflicts { mods: [Mod, Mod], what: string }[] the later of the two mods wins
---@field isOpen boolean whether content may still be added
---@field revision integer goes up whenever content is added or changed
---@field private module string the public one, for messages
---@field private kinds table<string, Kind>
---@field private entries table<string, table<string, Entry>> by kind or family, then id
---@field private former table<string, table<string, Entry>> by family, then an old id
---@field private values table<string, table<string, any>> by kind or family, then id
---@field private ordered table<string, Entry[]> by kind
---@overload fun(kinds: table<string, Kind>, module: string): Registry
local Registry = class()

function Registry:init(kinds, module)
    self.kinds, self.module, self.isOpen, self.revision = kinds, module, true, 0
    self.faults, self.entries, self.former, self.ordered, self.values = {}, {}, {}, {}, {}
    self.conflicts = {}
    for name, kind in pairs(kinds) do
        if kind.fields then
            kind.fields.formerly = schema.FORMERLY
        end
        local family = self:familyOf(name)
        self.entries[name], self.entries[family], self.former[family] = {}, {}, {}
        self.ordered[name], self.values[name], self.values[family] = {}, {}, {}
    end
end

---@param kind string a kind or a family
---@return string
function Registry:familyOf(kind)
    return self.kinds[kind] and self.kinds[kind].family or kind
end

---@param message string
---@param place? Place
---@return Fault
function Registry:report(message, place)
    table.insert(self.faults, Fault(message, place))
    return self.faults[#self.faults]
end

---Reports a fault in an entry, on the line where a word of it stands.
---@param entry Entry
---@param message string
---@param word? any
---@param origin? Origin
function Registry:complain(entry, message, word, origin)
    self:report(
        ("%s '%s': %s"):format(entry.kind, entry.id, message),
        Fault.placeOfWord((origin or entry).place, word)
    )
end

---Reports that one mod's change undoes another's.
---@param what string
---@param earlier Origin?
---@param later Origin
function Registry:noteConflict(what, earlier, later)
    if earlier and earlier.isChange and earlier.mod ~= later.mod and earlier.mod.manifest then
        local first, second = earlier.mod.manifest.id, later.mod.manifest.id
        local message = "the mods '%s' and '%s' both change %s; '%s' loads later, and wins"
        self:report(message:format(first, second, what, second), later.place).isWarning = true
        table.insert(self.conflicts, { mods = { earlier.mod, later.mod }, what = what })
    end
end

---@param written string
---@param field Field
---@param mod Mod
---@param complain Complain
---@return string|false path in the bundle
local function fileNamed(written, field, mod, complain)
    local path, complaint = mod:locate(written)
    local flaw = path and field.vet and field.vet(path)
    if complaint or flaw then
        complain(complaint or ("%s: %s"):format(written, flaw), "file")
    end
    return not flaw and path or false
end

---Checks what was given, and makes its functions run in the scope of whoever gave it, on faces.
---@private
---@param entry Entry
---@param origin Origin
---@param given any
---@param isPatch boolean
---@return table? members
function Registry:check(entry, origin, given, isPatch)
    local kind = self.kinds[entry.kind]
    local function complain(message, word)
        self:complain(entry, message, word, origin)
    end
    if type(given) ~= "table" then
        return complain("expected a table")
    elseif kind.base and not isPatch and type(given[kind.hallmark]) ~= "function" then
        return complain(
            ("expected a class made with class(%s.%s)"):format(self.module, kind.baseName)
        )
    end

    local members = kind.base and classes.membersOf(given, kind, origin.mod, complain)
        or schema.check(frozen.thaw(given), kind.fields, complain, isPatch)
    if
        members
        and kind.ways
        and not (isPatch or schema.checkWays(given, members, kind.ways, complain))
    then
        return nil
    end
    for name, member in pairs(members or {}) do
        if type(member) == "function" and not (kind.base and member == kind.base[name]) then
            members[name] = hosting.host(member, origin)
        elseif kind.fields and kind.fields[name].type == "functions" then
            members[name] = hosting.hostEach(member, origin)
        elseif kind.fields and kind.fields[name].isFile then
            members[name] = fileNamed(member, kind.fields[name], origin.mod, complain)
        end
    end
    return members
end

---Sets some of an entry's members.
---@private
---@param entry Entry
---@param members table
---@param origin Origin
function Registry:fill(entry, members, origin)
    local kind = self.kinds[entry.kind]
    for name, member in pairs(members) do
        if name == "formerly" then
            self:noteFormerNames(entry, member, origin)
        elseif kind.base then
            classes.place(entry, kind, name, member, origin.mod)
        else
            entry.members[name] = member
        end
    end
end

---@private
---@param entry Entry
---@param names string[]
---@param origin Origin
function Registry:noteFormerNames(entry, names, origin)
    local former = self.former[self:familyOf(entry.kind)]
    for _, name in ipairs(names) do
        local id = name:find(":") and name or (origin.mod and origin.mod.prefix or "") .. name
        if former[id] and former[id] ~= entry then
            self:complain(
                entry,
                ("'%s' was formerly '%s' too"):format(former[id].id, id),
                name,
                origin
            )
        else
            former[id] = entry
        end
    end
end

---Makes the entry's value from its members.
---@private
---@param entry Entry
function Registry:publish(entry)
    local kind = self.kinds[entry.kind]
    entry.members.id, self.revision = entry.id, self.revision + 1
    if kind.base then
        entry.value = classes.make(entry, kind)
        plain.register(entry.kind .. " " .. entry.id, entry.value)
    else
        entry.value = frozen.copy(entry.members, "a definition")
    end
    self.values[entry.kind][entry.id] = entry.value
    self.values[self:familyOf(entry.kind)][entry.id] = entry.value
end

---@param isChange boolean
---@param place? Place
---@return Origin
local function caller(isChange, place)
    return { mod = scope.current.mod, place = place or blame.placeOfCaller(), isChange = isChange }
end

---@param kind string
---@param name string
---@param given any a table of fields, or a class
---@param place? Place where it was given, unless a script is giving it
function Registry:add(kind, name, given, place)
    local origin = caller(false, place)
    local entry = lists.copy(origin) --[[@as Entry]]
    entry.id, entry.kind, entry.origins = (entry.mod and entry.mod.prefix or "") .. name, kind, {}
    local entries = self.entries[self:familyOf(kind)]
    if entries[entry.id] then
        self:report(
            ("there is already a %s named '%s'"):format(entries[entry.id].kind, entry.id),
            entry.place
        )
        return
    end
    local members = self:check(entry, origin, given, false)
    if members then
        entries[entry.id], entry.members, entry.ownMembers = entry, {}, classes.inheritedBy(given)
        self.entries[kind][entry.id] = entry
        self:fill(entry, members, origin)
        table.insert(self.ordered[kind], entry)
        self:publish(entry)
    end
end

---Changes content that is already there, which keeps its name and its place in the order.
---@param kind string
---@param name string
---@param given any a whole definition or class, or for a patch just the members to change
---@param isPatch boolean
function Registry:change(kind, name, given, isPatch)
    local origin, entry = caller(true), self:resolve(kind, name)
    if not entry then
        self:report(self:unknown(kind, name), origin.place)
        return
    end
    if origin.mod and origin.mod ~= entry.mod then
        origin.mod.changesOthers = true
    end
    local members, what =
        self:check(entry, origin, given, isPatch), ("the %s '%s'"):format(kind, entry.id)
    if members and isPatch then
        for member in pairs(members) do
            self:noteConflict(("'%s' of %s"):format(member, what), entry.origins[member], origin)
            entry.origins[member] = origin
        end
    elseif members then
        local lastPatch = entry.origins[spelling.keysOf(entry.origins)[1] or ""]
        self:noteConflict(what, entry.isChange and entry or lastPatch, origin)
        entry.mod, entry.place, entry.isChange = origin.mod, origin.place, true
        entry.members, entry.ownMembers, entry.origins = {}, classes.inheritedBy(given), {}
    end
    self:fill(entry, members or {}, origin)
    self:publish(entry)
end

---A mod's own names come before the shipped ones, and present names before former ones.
---@param kind string a kind or a family
---@param name any
---@param mod? Mod by default, the one whose code is running
---@return Entry?
function Registry:resolve(kind, name, mod)
    mod = mod or scope.current.mod
    local shipped = not (mod and mod.manifest) and self.entries[kind][name]
    if shipped then
        return shipped
    end
    local family = self:familyOf(kind)
    local entries, former = self.entries[family], self.former[family]
    local own = mod and mod.manifest and type(name) == "string" and mod.prefix .. name
    local entry = own and entries[own] or entries[name] or own and former[own] or former[name]
    return entry and (kind == family or entry.kind == kind) and entry or nil
end

---@param kind string a kind or a family
---@param name any
---@return string message
function Registry:unknown(kind, name)
    local names = spelling.keysOf(self.entries[kind])
    return spelling.unknown(kind == "entity" and "kind" or kind, name, names)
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
---@return Entry?
function Registry:entry(kind, id)
    return self.entries[kind][id]
end

---@param kind string a kind or a family
---@param id any a full name, as it was stored
---@return any id the name that it has now
function Registry:renamed(kind, id)
    local family = self:familyOf(kind)
    local entry = not self.entries[family][id] and self.former[family][id]
    return entry and entry.id or id
end

---@param kind string a kind or a family
---@param id string a full name; an unknown one is an error
---@return any
function Registry:get(kind, id)
    return self.values[kind][id] or error(self:unknown(kind, id), 0)
end

---For lookups that are too frequent for `get`.
---@param kind string a kind or a family
---@return table<string, any> values by full name; it follows the content as that loads
function Registry:valuesOf(kind)
    return self.values[kind]
end

---@return string[] names
function Registry:kindNames()
    return spelling.keysOf(self.kinds)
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
    local origin = entry.origins[name] or entry
    local function fullName(written)
        local target = self:resolve(field.refers, written, origin.mod)
        if not target then
            self:complain(entry, self:unknown(field.refers, written), written, origin)
        end
        return target and target.id
            or field.otherwise
            or field.fallback and field.fallback(self, entry)
    end
    local written = entry.members[name]
    if written == nil then
        entry.members[name] = field.fallback and field.fallback(self, entry)
    elseif field.refers and type(written) == "table" then
        entry.members[name] = lists.map(written, fullName)
    elseif field.refers then
        entry.members[name] = fullName(written)
    end
end

---@private
function Registry:linkFormerNames()
    for family, former in pairs(self.former) do
        for id, entry in pairs(former) do
            if self.entries[family][id] then
                local complaint = "it cannot be formerly '%s', which is still registered"
                self:complain(entry, complaint:format(id), "formerly")
            elseif self.kinds[entry.kind].base then
                plain.registerFormer(entry.kind .. " " .. id, entry.value)
            end
        end
    end
end

---Once everything is added, turns the names in fields into full names.
function Registry:link()
    self.isOpen = false
    for kindName, kind in pairs(self.kinds) do
        local links = lists.filter(spelling.keysOf(kind.fields or {}), function(name)
            return kind.fields[name].refers or kind.fields[name].fallback
        end)
        for _, entry in ipairs(#links > 0 and self.ordered[kindName] or {}) do
            for _, name in ipairs(links) do
                self:linkField(entry, name, kind.fields[name])
            end
            self:publish(entry)
        end
    end
    self:linkFormerNames()
end

return Registry
