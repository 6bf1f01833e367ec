-- Reads the names that a page of the docs lists.
local spelling = require("engine.base.spelling")
local support = require("support")

local pages = {}

local function proseOf(page)
    return support.read(page):gsub("\n```.-\n```", "") .. "\n## "
end

local function section(page, heading)
    local text = proseOf(page)
    return (assert(text:match("\n#+ " .. heading:gsub("%p", "%%%0") .. "\n(.-)\n#"), heading))
end

local function addNames(names, text)
    for code in text:gmatch("`([%w_]+)[^`]*`") do
        names[code] = true
    end
    return names
end

---Those in the first column of the section's tables, and in its sentence that starts "Fields:".
function pages.members(page, heading)
    local text = section(page, heading)
    local names = addNames({}, text:gsub("`{.-}`", ""):match("Fields:(.-)%.%s") or "")
    for cell in text:gmatch("\n| ([^|]*)|") do
        addNames(names, cell)
    end
    return spelling.keysOf(names)
end

---By name, the API that each member under a heading of docs/api.md needs: the fields in its table,
---and under a main heading, the functions that have entries.
function pages.apiOfMembers(heading)
    local page, needed = "docs/api.md", {}
    for name, mark in section(page, heading):gmatch("\n| `([%w_]+)`(%S*)") do
        needed[name] = mark == "²" and 2 or 1
    end
    local entries = proseOf(page):match("\n## " .. heading:gsub("%p", "%%%0") .. "\n(.-)\n## ")
    for name, mark in (entries or ""):gmatch("\n### %a+[.:](%w+)\n\n%b``(%S*)") do
        needed[name] = mark == "²" and 2 or 1
    end
    return needed
end

return pages
