-- Holds the docs and the language-server definitions to what is really registered.
local bundle = require("engine.bundle")
local kinds = require("dungeon.rules.kinds")
local lists = require("lib.lists")
local lu = require("luaunit")
local spelling = require("lib.spelling")
local support = require("support")

local keysOf = spelling.keysOf

TestReference = {}

---The names in the first column of the table under a heading.
local function listed(page, heading)
    local section = (support.read(page) .. "\n#"):match("\n#+ " .. heading .. "\n(.-)\n#")
    local names = {}
    for cell in assert(section, heading):gmatch("\n| ([^|]*)|") do
        for code in cell:gmatch("`([^`]*)`") do
            names[code:match("^[%w_]+")] = true
        end
    end
    return keysOf(names)
end

local function declared(class)
    local block = (bundle.read("scripts/types/content.lua") .. "\n"):match(
        "@class [^\n]-%f[%w]" .. class .. "%f[%W](.-\n)\n"
    )
    local names = {}
    for name in assert(block, class):gmatch("@field (%w+)") do
        table.insert(names, name)
    end
    return names
end

local function registrable()
    return keysOf(require("dungeon").register)
end

function TestReference.testEveryFieldOfEveryKindIsDocumentedAndDefined()
    lu.assertItemsEquals(declared("Registrar"), registrable())
    for _, name in ipairs(registrable()) do
        local kind, documented = kinds[name], listed("docs/reference.md", name)
        if kind.base then
            local members = lists.filter(keysOf(kind.base), function(member)
                return not (member:find("^_") or member == "is_a" or member == "className")
            end)
            lu.assertEquals(documented, members, name)
        else
            local defined = declared(name:gsub("^%l", string.upper) .. "Definition")
            lists.extend(documented, kind.family and listed("docs/reference.md", "entity") or {})
            lists.extend(defined, kind.family and declared("EntityDefinition") or {})
            lu.assertItemsEquals(documented, keysOf(kind.fields), name)
            lu.assertItemsEquals(defined, keysOf(kind.fields), name)
        end
    end
end

function TestReference.testMovesNumbersEventsAndTheModuleAreListedInFull()
    lu.assertEquals(listed("docs/reference.md", "Moves"), keysOf(support.Moves))
    lu.assertEquals(
        listed("docs/reference.md", "Numbers"),
        keysOf(require("dungeon.rules.numbers"))
    )
    lu.assertEquals(listed("docs/api.md", "dungeon"), keysOf(require("dungeon")))

    local emitted = {}
    for _, path in ipairs(require("lib.folders").filesBelow("scripts/dungeon/rules")) do
        for name in bundle.read(path):gmatch(':emit%({%s*type = "(%a+)"') do
            emitted[name] = name ~= "fault" or nil
        end
    end
    lu.assertEquals(listed("docs/reference.md", "Events"), keysOf(emitted))
    lu.assertEquals(require("dungeon.rules.events"), keysOf(emitted))
end

function TestReference.testEveryDocumentedMethodExists()
    local classes = {
        Random = debug.getmetatable(require("engine.random").stream(1, "")).__index,
        Room = require("dungeon.layout.Room"),
        RoomMaker = require("dungeon.layout.RoomMaker"),
        Scenario = require("dungeon.Scenario"),
    }
    for _, name in ipairs({
        "GameRunner",
        "Dungeon",
        "Tile",
        "Thing",
        "Monster",
        "Player",
        "Inventory",
    }) do
        classes[name] = require("dungeon.rules." .. name)
    end
    for name, class in pairs(classes) do
        local methods = listed("docs/api.md", name)
        lu.assertTrue(#methods > 1, name)
        for _, method in ipairs(methods) do
            lu.assertIsFunction(class[method], name .. ":" .. method)
        end
    end
end
