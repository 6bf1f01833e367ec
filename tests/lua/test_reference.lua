-- Holds the docs and the language-server definitions to what is really registered.
local bundle = require("engine.bundle")
local folders = require("engine.base.folders")
local kinds = require("games.dungeon.rules.kinds")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local pages = require("pages")
local spelling = require("engine.base.spelling")
local support = require("support")

local keysOf = spelling.keysOf

TestReference = {}

local listed = pages.members

local function declared(class)
    local block = (bundle.read("scripts/types/content.lua") .. "\n"):match(
        "@class [^\n]-%f[%w]" .. class .. "%f[%W](.-\n)\n"
    )
    local names = {}
    for name in assert(block, class):gmatch("@field (%w+)") do
        names[#names + 1] = name ~= "id" and name or nil
    end
    return names
end

-- Fields that several kinds share.
local GROUPS = {
    {
        heading = "entity",
        class = "EntityDefinition",
        holds = function(kind)
            return kind.family
        end,
    },
    {
        heading = "trait",
        class = "TraitDefinition",
        holds = function(kind)
            return kind.fields.adjust
        end,
    },
    {
        heading = "lasting trait",
        class = "LastingDefinition",
        holds = function(kind)
            return kind.fields.adjust and kind.fields.resists and not kind.family
        end,
    },
}

local function registrable()
    return keysOf(require("games.dungeon.api").register)
end

function TestReference.testEveryFieldOfEveryKindIsDocumentedAndDefined()
    lu.assertItemsEquals(declared("Registrar"), registrable())
    for _, name in ipairs(registrable()) do
        local kind, documented = kinds[name], listed("docs/reference.md", name)
        if not kind.base then
            local defined = declared(name:gsub("^%l", string.upper) .. "Definition")
            for _, group in ipairs(GROUPS) do
                if group.holds(kind) then
                    lists.extend(documented, listed("docs/reference.md", group.heading))
                    lists.extend(defined, declared(group.class))
                end
            end
            lu.assertItemsEquals(
                lists.extend(documented, { "formerly" }),
                keysOf(kind.fields),
                name
            )
            lu.assertItemsEquals(
                lists.extend(defined, declared("Definition")),
                keysOf(kind.fields),
                name
            )
        end
    end
end

function TestReference.testMovesNumbersAndEventsAreListedInFull()
    lu.assertEquals(listed("docs/reference.md", "Moves"), keysOf(support.Moves))
    lu.assertEquals(
        listed("docs/reference.md", "Numbers"),
        keysOf(require("games.dungeon.rules.numbers"))
    )

    local emitted = {}
    for _, path in ipairs(folders.filesBelow("scripts/games/dungeon/rules")) do
        for name in bundle.read(path):gmatch(':emit%({%s*type = "(%a+)"') do
            emitted[name] = name ~= "fault" or nil
        end
    end
    lu.assertEquals(listed("docs/reference.md", "Events"), keysOf(emitted))
    lu.assertEquals(require("games.dungeon.rules.run.events").TYPES, keysOf(emitted))
end
