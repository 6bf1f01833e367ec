-- Writes a failing case as a LuaUnit test.
local cases = require("engine.hunting.cases")
local lists = require("engine.base.lists")
local luaText = require("engine.hunting.luaText")
local texts = require("engine.base.texts")

local testText = {}

local INDENT, LONGEST_MESSAGE, LONGEST_NAME = "    ", 400, 70
local LOOP_FROM = 5

---@param text string
---@param library Library
---@return string text with each mod's id in place of where it is mounted
function testText.withModIds(text, library)
    for _, mod in ipairs(library.mods) do
        text = text:gsub(mod.root:gsub("%p", "%%%0") .. "/", mod.manifest.id .. "/")
    end
    return text
end

---@param fault Finding
---@return string stem a word or two for it, of small letters, digits and _
function testText.stemOf(fault)
    local file = fault.message:match("such as `[%w_]*` in ([^,]*)")
        or fault.place and fault.place.file
    local words = fault.message:match("^the invariant '[^']-([%w_]+)'")
        or file and file:match("([^/]*)%.%a+$")
        or fault.sort
        or "error"
    return (words:lower():gsub("[^%w]+", "_"):sub(1, LONGEST_NAME // 2))
end

---@param method string
---@param steps string[]
---@return string[] lines
local function callOf(method, steps)
    local words = lists.map(steps, luaText.literal)
    local line = ("scenario:%s(%s)"):format(method, table.concat(words, ", "))
    if #INDENT + #line <= luaText.WIDTH then
        return { line }
    end
    local lines = { ("scenario:%s("):format(method) }
    for index, word in ipairs(words) do
        local piece = word .. (index < #words and "," or "")
        local isNew = index == 1 or #INDENT + #lines[#lines] + 1 + #piece > luaText.WIDTH
        lines[#lines + (isNew and 1 or 0)] = isNew and INDENT .. piece
            or lines[#lines] .. " " .. piece
    end
    return lists.extend(lines, { ")" })
end

---A step that is repeated often becomes a loop.
---@param steps string[]
---@return string[] lines
local function playingOf(steps)
    local lines, waiting, first = {}, {}, 1
    while steps[first] do
        local last = first
        while steps[last + 1] == steps[first] do
            last = last + 1
        end
        if last - first + 1 >= LOOP_FROM then
            lists.extend(lines, waiting[1] and callOf("assertSound", waiting) or {})
            local call = INDENT .. callOf("assertSound", { steps[first] })[1]
            lists.extend(lines, { ("for _ = 1, %d do"):format(last - first + 1), call, "end" })
            waiting = {}
        else
            table.move(steps, first, last, #waiting + 1, waiting)
        end
        first = last + 1
    end
    return lists.extend(lines, waiting[1] and callOf("assertSound", waiting) or {})
end

---@param steps string[]
---@return string[] lines
local function assertionsOf(steps)
    local saveAt = lists.indexOf(steps, cases.SAVE)
    if not saveAt then
        return steps[1] and playingOf(steps) or { "scenario:assertSound()" }
    end
    local later = lists.filter(table.move(steps, saveAt, #steps, 1, {}), function(step)
        return step ~= cases.SAVE
    end)
    local lines = playingOf(table.move(steps, 1, saveAt - 1, 1, {}))
    return lists.extend(lines, callOf("assertSurvivesLoading", later))
end

---@param fault Finding
---@param library Library
---@return string comment above its test
function testText.headingOf(fault, library)
    local where = fault.place and ("%s:%d: "):format(fault.place.file, fault.place.line) or ""
    local words =
        texts.shortened(testText.withModIds(where .. fault.message, library), LONGEST_MESSAGE)
    return table.concat(luaText.comment("Guards against: " .. words), "\n")
end

---@param quarry Quarry
---@param sighting Sighting
---@param library Library
---@param recording? string the name of the one that holds its snapshot
---@return string source
function testText.of(quarry, sighting, library, recording)
    local case, fault = sighting.case, sighting.fault
    local suite = "Test" .. luaText.titleCase(testText.stemOf(fault))
    local name = luaText.titleCase(quarry.subjectOf(case)):sub(1, LONGEST_NAME)
    local claim = fault.sort == "loading" and "SurvivesLoading" or "IsSound"

    local body = recording
            and {
                "-- A picture cannot hold this state, so it starts from the recording beside it.",
                ("local scenario = Scenario(%s)"):format(
                    luaText.literal({ recording = recording })
                ),
            }
        or quarry.setUpOf(case)
    local lines = {
        ('local Scenario = require("%s.Scenario")'):format(quarry.manner.game),
        "",
        suite .. " = {}",
        "",
    }
    table.insert(lines, testText.headingOf(fault, library))
    table.insert(lines, ("function %s.test%s%s()"):format(suite, name, claim))
    for _, line in ipairs(lists.extend(body, assertionsOf(case.steps))) do
        table.insert(lines, INDENT .. line)
    end
    return table.concat(lists.extend(lines, { "end", "" }), "\n")
end

return testText
