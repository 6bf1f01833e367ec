-- The sections of docs/api.md, in order. Each is one file of scripts/definitions.
local bundle = require("engine.bundle")
local definitions = require("api_page.definitions")
local lists = require("engine.base.lists")

---@class Section: DefinitionFile
---@field title string
---@field path string
---@field subject? DefinedClass what the section is about; its other classes come last

---@class Group
---@field name string
---@field sections Section[]

local GROUPS = {
    {
        name = "Adding content",
        folder = "modules",
        "dungeon",
        "dungeon.lists",
        "dungeon.placement",
    },
    { name = "The world", folder = "objects", "GameRunner", "Dungeon", "Reach", "Tile", "Room" },
    {
        name = "What is in it",
        folder = "objects",
        "Entity",
        "Thing",
        "Creature",
        "Monster",
        "Player",
        "Inventory",
        "Records",
    },
    { name = "Layouts and dice", folder = "objects", "RoomMaker", "Random" },
    {
        name = "Shared with shipped content",
        folder = "modules",
        "dungeon.tactics",
        "dungeon.marks",
        "dungeon.instinct",
        "dungeon.hazards",
        "dungeon.shoving",
        "dungeon.staging",
    },
    { name = "Tests", folder = "modules", "Scenario" },
}

local outline = {}

---@param folder string
---@param title string
---@return Section
local function sectionOf(folder, title)
    local path = ("scripts/definitions/%s/%s.lua"):format(folder, title)
    local section = definitions.parse(assert(bundle.read(path)), path) --[[@as Section]]
    section.title, section.path = title, path
    if not section.introduction then
        section.subject = table.remove(section.classes, 1)
    end
    return section
end

---@return Group[] groups
---@return Section[] sections those of all the groups
function outline.read()
    local groups, all = {}, {}
    for _, group in ipairs(GROUPS) do
        local sections = lists.map(group, function(title)
            return sectionOf(group.folder, title)
        end)
        table.insert(groups, { name = group.name, sections = sections })
        lists.extend(all, sections)
    end
    return groups, all
end

return outline
