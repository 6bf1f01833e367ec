local lists = require("engine.base.lists")

---Where each heading of the page is, and so where the name of a type leads.
---@class Links
---@field private anchors table<table, string> by section, function or class
---@field private targets table<string, string> by the name of a class
---@field private aliases table<string, string>
---@field private uses table<string, integer> by anchor, how many headings have wanted it
---@overload fun(sections: Section[]): Links
local Links = class()

local ON_OTHER_PAGES = {
    Connection = "reference.md#connection",
    Event = "reference.md#events",
    Move = "reference.md#moves",
    Moves = "reference.md#moves",
    Numbers = "reference.md#numbers",
    Registrar = "reference.md#kinds",
    Strategy = "reference.md#strategy",
}

---@param sections Section[]
function Links:init(sections)
    self.anchors, self.targets = {}, lists.copy(ON_OTHER_PAGES)
    self.aliases, self.uses = {}, {}
    for _, section in ipairs(sections) do
        local anchor = self:addHeading(section, section.title)
        if section.subject then
            self.targets[section.subject.name] = anchor
        end
        for _, defined in ipairs(section.functions) do
            self:addHeading(defined, defined.name)
        end
        for _, defined in ipairs(section.classes) do
            self.targets[defined.name] = self:addHeading(defined, defined.name)
        end
        for name, type in pairs(section.aliases) do
            self.aliases[name] = type
        end
    end
end

---Names it as GitHub does, which numbers the repeats.
---@private
---@param owner table
---@param heading string
---@return string anchor
function Links:addHeading(owner, heading)
    local anchor = "#" .. heading:lower():gsub("[.:]", "")
    local repeats = self.uses[anchor] or 0
    self.uses[anchor] = repeats + 1
    self.anchors[owner] = repeats > 0 and anchor .. "-" .. repeats or anchor
    return self.anchors[owner]
end

---@param words string
---@param owner Section|DefinedFunction
---@return string markdown
function Links:to(words, owner)
    return ("[%s](%s)"):format(words, self.anchors[owner])
end

---@param type string
---@param suffix string
---@return string type in brackets, if the suffix would seem to be only its last part's
local function suffixed(type, suffix)
    local isCompound = type:gsub("%b<>", ""):find("[|(]")
    return (isCompound and suffix ~= "" and "(%s)%s" or "%s%s"):format(type, suffix)
end

---Aliases are spelt out. The whole leads to the first class in it, unless it is a function's.
---@param type string
---@param mayBeNil? boolean
---@return string markdown
function Links:type(type, mayBeNil)
    local spelt = type:gsub("(%w+)(%??)", function(name, suffix)
        return self.aliases[name] and suffixed(self.aliases[name], suffix)
    end)
    local code = ("`%s`"):format(suffixed(spelt, mayBeNil and "?" or ""))
    local target = not spelt:find("fun%(") and self.targets[spelt:match("%f[%w]%u%w+")]
    return target and ("[%s](%s)"):format(code, target) or code
end

return Links
