local lists = require("engine.base.lists")

---What some mods keep in their files' locals, as it was when this was made. A save holds none of
---that, so putting it back is what starting the program again would do.
---@class FileLocals
---@field private roots string[] what the names of those files start with
---@field private variables { holder: function, index: integer, value: any, label: string }[]
---@field private tables { subject: table, fields: table, size: integer, label: string }[]
---@field private met table<any, true>
---@overload fun(library: Library): FileLocals
local FileLocals = class()

local byLibrary = setmetatable({}, { __mode = "k" })

---@param library Library
---@return Mod[] mods those that are under test: the shipped content, if there are no others
function FileLocals.modsOf(library)
    return library.mods[1] and library.mods or { library.shipped }
end

---Ask first before anything has been played.
---@param library Library
---@return FileLocals
function FileLocals.of(library)
    local known = byLibrary[library]
    if not (known and known.mods == library.mods) then
        known = { mods = library.mods, locals = FileLocals(library) }
        byLibrary[library] = known
    end
    return known.locals
end

---@private
---@param action function
---@return string? file if it is one of the mods'
function FileLocals:fileOf(action)
    local source = debug.getinfo(action, "S").source
    return lists.find(self.roots, function(root)
        return source:sub(1, #root) == root
    end) and source:sub(2)
end

---@param action function
---@return fun(): integer?, string, any iterator
local function upvaluesOf(action)
    local index = 0
    return function()
        index = index + 1
        local name, value = debug.getupvalue(action, index)
        return name and index, name, value
    end
end

---@private
---@param value any
---@param label string
function FileLocals:note(value, label)
    local isNew = (type(value) == "table" or type(value) == "function") and not self.met[value]
    if not isNew then
        return
    end
    self.met[value] = true
    if type(value) == "table" then
        local record = { subject = value, fields = {}, size = 0, label = label }
        table.insert(self.tables, record)
        for key, field in next, value do
            record.fields[key], record.size = field, record.size + 1
            self:note(field, label)
        end
        return
    end
    local file = self:fileOf(value)
    for index, name, held in file and upvaluesOf(value) or next, {} do
        local id, variable = debug.upvalueid(value, index), ("`%s` in %s"):format(name, file)
        if not self.met[id] then
            self.met[id] = true
            table.insert(
                self.variables,
                { holder = value, index = index, value = held, label = variable }
            )
            self:note(held, variable)
        end
    end
end

---The registry holds each of a mod's functions inside a wrapper.
---@private
---@param members table
function FileLocals:noteMembers(members)
    for _, member in pairs(members) do
        for _, hosted in pairs(type(member) == "table" and member or { member }) do
            if type(hosted) == "function" then
                self:note(hosted, "")
                for _, _, inner in upvaluesOf(hosted) do
                    self:note(type(inner) == "function" and inner, "")
                end
            end
        end
    end
end

function FileLocals:init(library)
    self.variables, self.tables, self.met = {}, {}, {}
    local mods, registry = FileLocals.modsOf(library), library.registry
    self.roots = lists.map(mods, function(mod)
        return ("@%s/"):format(mod.root)
    end)
    for _, kind in ipairs(registry:kindNames()) do
        for _, entry in ipairs(registry:entriesOf(kind)) do
            if lists.indexOf(mods, entry.mod) or next(entry.origins) then
                self:noteMembers(entry.members)
                self:noteMembers(entry.ownMembers or {})
            end
        end
    end
    self.met = {}
end

---@param a any
---@param b any
---@return boolean
local function isSame(a, b)
    return rawequal(a, b) or a ~= a and b ~= b
end

---@param record { subject: table, fields: table, size: integer }
---@return boolean
local function hasChanged(record)
    local fields, size = record.fields, 0
    for key, value in next, record.subject do
        size = size + 1
        if value ~= fields[key] and not isSame(value, fields[key]) then
            return true
        end
    end
    return size ~= record.size
end

---@return string[] labels of those that had changed
function FileLocals:reset()
    local changed = {}
    for _, variable in ipairs(self.variables) do
        local _, value = debug.getupvalue(variable.holder, variable.index)
        if not isSame(value, variable.value) then
            debug.setupvalue(variable.holder, variable.index, variable.value)
            table.insert(changed, variable.label)
        end
    end
    for _, record in ipairs(self.tables) do
        if hasChanged(record) then
            for key in next, record.subject do
                rawset(record.subject, key, nil)
            end
            for key, value in next, record.fields do
                rawset(record.subject, key, value)
            end
            changed[#changed + 1] = changed[#changed] ~= record.label and record.label or nil
        end
    end
    return changed
end

return FileLocals
