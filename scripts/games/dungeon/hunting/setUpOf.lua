-- Writes the lines of a test that set a case up.
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local luaText = require("engine.hunting.luaText")
local registry = require("games.dungeon.rules.registry")

local literal = luaText.literal

local SYMBOLS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!$%&*+-/:;<=>^_|~"
local ROOM_FOR_CODE = luaText.WIDTH - 4

---@class SetUp
---@field case DungeonCase
---@field parts CasePart[] those that the mod's tests can write
---@field isNamed table<any, true> by id, the entities that other parts are about
---@field names table<any, string> by id, how the test gets each
---@field drawn table<CasePart, true>
---@field legend table<string, any>
---@overload fun(case: DungeonCase): SetUp
local SetUp = class()

function SetUp:init(case)
    self.case, self.isNamed, self.drawn, self.legend = case, {}, {}, {}
    self.names = { player = "scenario.player", run = "scenario.run", level = "scenario.level" }
    self.parts = lists.filter(case.parts, function(part)
        return not lists.find(library.mods, function(mod)
            return mod.api < (part.since or 1)
        end)
    end)
    for _, part in ipairs(self.parts) do
        self.isNamed[part.who or ""], self.isNamed[part.other or ""] = true, true
    end
end

---@param part CasePart an entity or an element
---@return string|table meaning as a legend has it
local function meaningOf(part)
    local meaning = lists.copy(part.fields or {})
    if part.what == "element" and registry:entry("entity", part.kind) then
        meaning.element = part.kind
        return meaning
    end
    meaning[1] = part.kind
    return next(part.fields or {}) and meaning or assert(part.kind)
end

---Things that are alike share a symbol, unless the test must tell them apart.
---@param part CasePart
---@return string? symbol nil if none is left
function SetUp:symbolFor(part)
    local meaning, isNamed = meaningOf(part), self.isNamed[part.id]
    local initial = assert(part.kind):match("([^:])[^:]*$")
    for symbol in (initial:lower() .. initial:upper() .. SYMBOLS):gmatch(".") do
        local held = self.legend[symbol]
        if
            not held
            or not (isNamed or self.isNamed[symbol]) and literal(held) == literal(meaning)
        then
            self.legend[symbol], self.isNamed[symbol], self.drawn[part] = meaning, isNamed, true
            self.names[part.id or ""] = ("scenario:get(%s)"):format(literal(symbol))
            return symbol
        end
    end
end

---@param x integer
---@param y integer
---@return integer
local function keyOf(x, y)
    return (y << 16) + x
end

---A symbol is in the room of the floor to its left, so one that is not has to be put there later.
---@return string[]? rows nil if it is no picture
---@return boolean? hasHero
function SetUp:draw()
    if not self.case.cells then
        return nil
    end
    local rooms, occupants, right, top = {}, {}, 0, 0
    for _, cell in ipairs(self.case.cells) do
        rooms[keyOf(cell.x, cell.y)] = cell.room
        right, top = math.max(right, cell.x), math.max(top, cell.y)
    end
    for _, part in ipairs(self.parts) do
        local key = (part.what == "entity" or part.what == "element") and keyOf(part.x, part.y)
        if key and (not occupants[key] or registry:entry("monster", part.kind)) then
            occupants[key] = part
        end
    end
    local rows, heroKey, hasHero = {}, keyOf(self.case.hero.x, self.case.hero.y), false
    for y = top, 0, -1 do
        local symbols, implied = {}, 1
        for x = 0, right do
            local key, symbol = keyOf(x, y), nil
            if rooms[key] == implied and key == heroKey then
                symbol, hasHero = "@", true
            elseif rooms[key] == implied and occupants[key] then
                symbol = self:symbolFor(occupants[key])
            end
            implied = rooms[key] or implied
            symbols[x + 1] = symbol or not rooms[key] and "#" or implied == 1 and "." or implied
        end
        table.insert(rows, table.concat(symbols))
    end
    return rows, hasHero
end

---@param rows string[]
---@return string[] lines
function SetUp:constructionOf(rows)
    local options = lists.copy(self.case.options)
    options.seed = options.seed ~= 1 and options.seed or nil
    local tail = next(options) and (", %s, %s)"):format(literal(self.legend), literal(options))
        or next(self.legend) and (", %s)"):format(literal(self.legend))
        or ")"
    local line = "local scenario = Scenario(" .. literal(rows[1]) .. tail
    if #rows == 1 and #line <= ROOM_FOR_CODE then
        return { line }
    end
    local lines = {}
    if #tail + 2 > ROOM_FOR_CODE then
        lines[1] = "local legend = {"
        for symbol, meaning in pairs(self.legend) do
            table.insert(lines, ("    %s,"):format(literal({ [symbol] = meaning }):sub(3, -3)))
        end
        table.insert(lines, "}")
        tail = next(options) and (", legend, %s)"):format(literal(options)) or ", legend)"
    end
    table.insert(lines, "local scenario = Scenario([[")
    for _, row in ipairs(rows) do
        table.insert(lines, "    " .. row)
    end
    return lists.extend(lines, { "]]" .. tail })
end

---@param part CasePart
---@return string
function SetUp:putting(part)
    local call = ("scenario:put(%d, %d, %s)"):format(part.x, part.y, literal(meaningOf(part)))
    if not self.isNamed[part.id] then
        return call
    end
    local stem = luaText.titleCase(assert(part.kind):match("[^:]*$")):gsub("^%u", string.lower)
    local name, number = stem, 1
    while not luaText.isName(name) or name == "scenario" or self.isNamed["local " .. name] do
        number = number + 1
        name = stem .. number
    end
    self.names[part.id], self.isNamed["local " .. name] = name, true
    return ("local %s = %s"):format(name, call)
end

---@param part CasePart
---@return string
local function giving(part)
    local amount = part.amount ~= 1 and ", " .. part.amount or ""
    local added = ("scenario.player.inventory:add(%s%s)"):format(literal(part.kind), amount)
    return part.how == "wear" and ("scenario.player.inventory:wear(%s)"):format(added)
        or part.how == "add" and added
        or ("scenario.player:receive(%s%s)"):format(literal(part.kind), amount)
end

---@param part CasePart neither an entity nor an element
---@return string? line nil if whom it is about has been left out
function SetUp:lineOf(part)
    local subject, kind = self.names[part.who], part.kind and literal(part.kind)
    if part.what == "passage" then
        local call = ("scenario:connect(%d, %d, %q, %s)"):format(
            part.x,
            part.y,
            part.direction,
            kind
        )
        return call .. (part.isOpen and ":open()" or "")
    elseif part.what == "item" then
        return giving(part)
    elseif part.what == "lesson" then
        return ("scenario.player:learn(%s)"):format(kind)
    elseif part.what == "quest" then
        return ("scenario.run:startQuest(%s)"):format(kind)
    elseif part.what == "status" then
        return subject and ("%s:addStatus(%s, %d)"):format(subject, kind, part.amount)
    end
    local value = part.x and ("scenario.level:tile(%d, %d)"):format(part.x, part.y)
        or self.names[part.other]
        or not part.other and literal(part.value)
    return subject and value and ("%s%s = %s"):format(subject, part.access, value) or nil
end

---@param case DungeonCase
---@return string[] lines
return function(case)
    local setUp = SetUp(case)
    local rows, hasHero = setUp:draw()
    local lines = rows and setUp:constructionOf(rows)
        or { ("local scenario = Scenario(%s)"):format(literal(case.options)) }
    if case.hero and not hasHero then
        local form = "scenario.level:tile(%d, %d):moveEntity(scenario.player)"
        table.insert(lines, form:format(case.hero.x, case.hero.y))
    end
    for _, part in ipairs(setUp.parts) do
        local isPlaced = part.what == "entity" or part.what == "element"
        lines[#lines + 1] = isPlaced and not setUp.drawn[part] and setUp:putting(part) or nil
    end
    for _, part in ipairs(setUp.parts) do
        local isPlaced = part.what == "entity" or part.what == "element"
        lines[#lines + 1] = not isPlaced and setUp:lineOf(part) or nil
    end
    return lines
end
