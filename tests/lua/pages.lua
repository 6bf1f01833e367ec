-- Reads the names that a page of the docs lists.
local spelling = require("engine.base.spelling")
local support = require("support")

local pages = {}

local function section(page, heading)
    local text = support.read(page):gsub("\n```.-\n```", "") .. "\n#"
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

---Those in the row that starts with the title.
function pages.row(page, heading, title)
    local row = section(page, heading):match("\n| " .. title .. " |([^\n]*)")
    return spelling.keysOf(addNames({}, assert(row, title)))
end

return pages
