-- docs/api.md, against its source. UPDATE_DOCS=1 writes the page first.
local definitions = require("api_page.definitions")
local folders = require("engine.base.folders")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local outline = require("api_page.outline")
local page = require("api_page.page")
local storage = require("engine.storage")
local support = require("support")
local texts = require("engine.base.texts")

local API = "docs/api.md"

if os.getenv("UPDATE_DOCS") then
    support.write(API, page.text())
end

TestApiPage = {}

function TestApiPage.testItIsWhatTheDefinitionsMake()
    local stored, made = texts.lines(support.read(API)), texts.lines(page.text())
    for number, line in ipairs(made) do
        lu.assertEquals(stored[number], line, ("%s:%d is stale; run make docs"):format(API, number))
    end
    lu.assertEquals(#stored, #made)
end

function TestApiPage.testEveryModuleAndObjectHasASection()
    local _, sections = outline.read()
    local paths = lists.map(sections, function(section)
        return section.path
    end)
    local files = folders.filesBelow("scripts/definitions/modules")
    lists.extend(files, (folders.filesBelow("scripts/definitions/objects")))
    lu.assertItemsEquals(paths, files)
end

local function proseOf(path)
    return "\n" .. support.read(path):gsub("\n```.-\n```", "")
end

---As GitHub names them.
local function anchorsIn(path)
    local anchors, uses = { [""] = true }, {}
    for heading in proseOf(path):gmatch("\n#+ ([^\n]*)") do
        local anchor = "#" .. heading:lower():gsub("[^%w_ -]", ""):gsub(" ", "-")
        anchors[uses[anchor] and anchor .. "-" .. uses[anchor] or anchor] = true
        uses[anchor] = (uses[anchor] or 0) + 1
    end
    return anchors
end

function TestApiPage.testEveryLinkToItOrFromItLeadsSomewhere()
    local anchors, broken, count = {}, {}, 0
    local names = lists.filter(storage.list("docs"), function(name)
        return name:find("%.md$")
    end)
    for _, name in ipairs(names) do
        anchors[name] = anchorsIn("docs/" .. name)
    end
    for _, name in ipairs(names) do
        for target, anchor in proseOf("docs/" .. name):gmatch("%]%(([^#)]*)([^)]*)%)") do
            if name == "api.md" or target == "api.md" then
                local known = anchors[target == "" and name or target] or {}
                broken[#broken + 1] = not known[anchor] and name .. ": " .. target .. anchor or nil
                count = count + 1
            end
        end
    end
    lu.assertEquals(broken, {})
    lu.assertTrue(count > 300)
end

function TestApiPage.testACommentThatWouldBeMisreadIsRefused()
    local function assertRefused(message, source)
        lu.assertErrorMsgMatches(message, definitions.parse, source, "a.lua")
    end
    assertRefused("a.lua:2: .*needs its @param.*", "---Goes.\nfunction a:go(far) end")
    assertRefused("a.lua:3: .*starts with @.*", "---Goes.\n---    @..\nfunction a:go() end")
    assertRefused(
        "a.lua:4: .*only one line",
        "---Goes.\n---@param far integer # How\n---far.\nfunction a:go(far) end"
    )
end
