-- Makes the text of docs/api.md from scripts/definitions.
local Links = require("api_page.Links")
local bundle = require("engine.bundle")
local entries = require("api_page.entries")
local lists = require("engine.base.lists")
local outline = require("api_page.outline")
local texts = require("engine.base.texts")

local NOTICE = "<!-- `make docs` writes this page from scripts/definitions. Make changes there. -->"

-- A section with fewer functions can be taken in at a glance.
local FEWEST_INDEXED = 4

local page = {}

---@param groups Group[]
---@param links Links
---@return string markdown
local function contentsOf(groups, links)
    local items = lists.map(groups, function(group)
        local titles = lists.map(group.sections, function(section)
            return links:to(section.title, section)
        end)
        return ("- **%s:** %s"):format(group.name, table.concat(titles, ", "))
    end)
    return table.concat(items, "\n")
end

---@param functions DefinedFunction[]
---@param links Links
---@return string markdown
local function indexOf(functions, links)
    local names = lists.map(functions, function(defined)
        return links:to(defined.name:match("[%w_]+$"), defined)
    end)
    return table.concat(names, " ·\n")
end

---@param section Section
---@param links Links
---@return string[] paragraphs
local function paragraphsOf(section, links)
    local subject = section.subject or { text = section.introduction, fields = {} }
    local paragraphs = { "## " .. section.title, subject.text }
    lists.extend(paragraphs, entries.ofFields(subject.fields, links))
    if #section.functions >= FEWEST_INDEXED then
        table.insert(paragraphs, indexOf(section.functions, links))
    end
    for _, defined in ipairs(section.functions) do
        lists.extend(paragraphs, entries.ofFunction(defined, links))
    end
    for _, defined in ipairs(section.classes) do
        lists.extend(paragraphs, { "### " .. defined.name, defined.text })
        lists.extend(paragraphs, entries.ofFields(defined.fields, links))
    end
    return paragraphs
end

---@return string markdown
function page.text()
    local groups, sections = outline.read()
    local links = Links(sections)
    local introduction = texts.trim(assert(bundle.read("scripts/definitions/introduction.md")))
    local paragraphs = { "# API", NOTICE, contentsOf(groups, links), introduction }
    for _, section in ipairs(sections) do
        lists.extend(paragraphs, paragraphsOf(section, links))
    end
    return table.concat(paragraphs, "\n\n") .. "\n"
end

return page
