-- A project's tabs: splitting one file into them, and ordering those that nothing lists.
local lists = require("engine.base.lists")
local texts = require("engine.base.texts")

---@class ProjectTab
---@field name string
---@field source string
---@field file string its path in the bundle
---@field linesBefore integer in that file

local tabs = {}

---@param tab ProjectTab
---@return boolean
function tabs.isMain(tab)
    return tab.name:lower() == "main"
end

---Codea copies a whole project as one text, with a line `--# Name` before each tab.
---@param source string
---@param file string
---@return ProjectTab[]
function tabs.split(source, file)
    local found, lines = {}, {}
    local name, linesBefore = "Main", 0
    local function finishTab()
        local text = table.concat(lines, "\n")
        found[#found + 1] = { name = name, source = text, file = file, linesBefore = linesBefore }
    end
    for number, line in ipairs(texts.lines(source)) do
        local marked = line:match("^%-%-# +([%w_\128-\255][%w_\128-\255 -]*)$")
        if marked then
            if linesBefore > 0 or table.concat(lines):find("%S") then
                finishTab()
            end
            name, linesBefore, lines = texts.trim(marked), number, {}
        else
            lines[#lines + 1] = line
        end
    end
    finishTab()
    return found
end

---A guess, from the indentation, at what the tab does as it loads.
---@param tab ProjectTab
---@return string[] defined globals
---@return string[] used
local function outline(tab)
    local defined, used, isInFunction = {}, {}, false
    for _, line in ipairs(texts.lines(tab.source)) do
        line = line:gsub("%-%-.*", "")
        local name, rest = line:match("^([%a_][%w_]*)%s*=(.*)")
        defined[#defined + 1] = name or line:match("^function%s+([%w_]+)%s*%(")
        used[#used + 1] = line:match("^function%s+([%w_]+)[.:]")
        isInFunction = line:find("%f[%w_]function%f[^%w_]") ~= nil
            or isInFunction and not line:find("^[%w_}]")
        if not isInFunction then
            for word in (rest or line):gmatch("%f[%w_.:][%a_][%w_]*") do
                used[#used + 1] = word
            end
        end
    end
    return defined, used
end

---Main first, and each tab after those whose globals it needs as it loads, such as a base class.
---The settings of a project that also ran under LÖVE are left out.
---@param unordered ProjectTab[]
---@return ProjectTab[]
function tabs.inWorkingOrder(unordered)
    local definers, uses = {}, {}
    for _, tab in ipairs(unordered) do
        local defined, used = outline(tab)
        local isOwn = {}
        for _, name in ipairs(defined) do
            definers[name], isOwn[name] = definers[name] or tab, true
        end
        uses[tab] = lists.filter(used, function(name)
            return not isOwn[name]
        end)
    end
    local ordered, isVisited = {}, {}
    local function visit(tab)
        if tab and not isVisited[tab] and not tab.source:find("function love%.conf") then
            isVisited[tab] = true
            for _, name in ipairs(uses[tab]) do
                visit(definers[name])
            end
            ordered[#ordered + 1] = tab
        end
    end
    visit(lists.find(unordered, tabs.isMain))
    for _, tab in ipairs(unordered) do
        visit(tab)
    end
    return ordered
end

return tabs
