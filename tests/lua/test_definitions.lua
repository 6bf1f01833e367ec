-- What an author's editor is given and docs/api.md leaves out, against what a mod really has.
local bundle = require("engine.bundle")
local definitions = require("api_page.definitions")
local folders = require("engine.base.folders")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local pages = require("pages")
local spelling = require("engine.base.spelling")

TestDefinitions = {}

local function membersOf(name)
    local path = ("scripts/definitions/editor/%s.lua"):format(name)
    local file = definitions.parse(bundle.read(path), path)
    return lists.map(lists.extend(file.classes[1].fields, file.functions), function(member)
        return member.name:match("[%w_]+$")
    end)
end

function TestDefinitions.testTheRestOfTheDungeonModuleIsDefinedInFull()
    local dungeon = library.shipped:require("dungeon")
    lu.assertItemsEquals(membersOf("Moves"), spelling.keysOf(dungeon.Moves))
    lu.assertItemsEquals(membersOf("Numbers"), spelling.keysOf(lists.copy(dungeon.numbers)))
    lu.assertItemsEquals(membersOf("Strategy"), pages.members("docs/reference.md", "strategy"))
    lu.assertItemsEquals(membersOf("Connection"), pages.members("docs/reference.md", "connection"))
end

-- The language server reports nothing about the files of a library.
function TestDefinitions.testEveryTypeThatTheLibraryNamesIsInIt()
    local paths = folders.filesBelow("scripts/definitions")
    table.insert(paths, "scripts/types/content.lua")
    local isDefined, namedIn = {}, {}
    for _, path in ipairs(paths) do
        for tag, annotation in bundle.read(path):gmatch("%-%-%-@(%a+) ([^#\n]*)") do
            local name, types = annotation:gsub("^%(exact%) ", ""):match("^(%S*)(.*)$")
            if tag == "class" or tag == "alias" then
                isDefined[name:match("%w+")] = true
            end
            for type in (tag == "return" and annotation or types):gmatch("%f[%w]%u%w+") do
                namedIn[type] = path
            end
        end
    end
    lu.assertEquals(namedIn.Note, "scripts/types/content.lua")
    for name in pairs(isDefined) do
        namedIn[name] = nil
    end
    lu.assertEquals(namedIn, {})
end
