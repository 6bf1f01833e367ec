-- Reads the layouts that are drawn by hand: as text, or in Tiled.
local Floorplan = require("games.dungeon.rules.layout.Floorplan")
local Legend = require("games.dungeon.rules.layout.Legend")
local Vault = require("games.dungeon.rules.layout.Vault")
local bundle = require("engine.bundle")
local folders = require("engine.base.folders")
local plain = require("engine.state.plain")
local readTiled = require("engine.mods.tiled")
local registry = require("games.dungeon.rules.registry")
local texts = require("engine.base.texts")

local floorplans = {}

local LONGEST_SIDE = 150
local START, FLOOR, ROCK = "start", "floor", "rock"
local SYMBOLS = { ["@"] = START, ["."] = FLOOR, ["#"] = ROCK, [" "] = ROCK }

-- By definition.
local known = setmetatable({}, { __mode = "k" })

---@param plan Floorplan
---@param x integer
---@param y integer
---@param mark PlanMark
---@param word string what to blame if the mark means nothing
local function draw(plan, x, y, mark, word)
    plan:setGround(x, y, mark.name ~= ROCK)
    if mark.name == START then
        plan:setStart(x, y)
    elseif mark.name ~= ROCK and mark.name ~= FLOOR and not plan:addMark(x, y, mark) then
        plan:complain(("at %s: %s"):format(plan.whereIs(x, y), Legend.unknown(mark)), word)
    end
end

---@param plan Floorplan
---@param text string
---@return table source for the checksum
local function readText(plan, text)
    local rows = #text <= 8 * LONGEST_SIDE ^ 2 and Vault.rowsOf(text)
    for _, row in ipairs(rows or {}) do
        plan.width = math.max(plan.width, utf8.len(row) or #row)
    end
    if not rows or math.max(#rows, plan.width) > LONGEST_SIDE then
        plan:complain(("a side of it is longer than %d cells"):format(LONGEST_SIDE))
        return {}
    end
    plan.height = #rows
    function plan.whereIs(x, y)
        return ("row %d, column %d"):format(#rows - y, x + 1)
    end
    for _, cell in ipairs(texts.cells(rows)) do
        local symbol, x, y = cell.symbol, cell.x, cell.y
        local mark = SYMBOLS[symbol] and { name = SYMBOLS[symbol] } or plan.legend:meaningOf(symbol)
        if mark then
            mark.labels = { symbol }
            draw(plan, x, y, mark --[[@as PlanMark]], mark.name)
        else
            plan:complain(("at %s: %s"):format(plan.whereIs(x, y), Vault.strayed(symbol)))
        end
    end
    return rows
end

---A class is looked up in the legend, and otherwise is a kind's name, in any case. An object with
---no class goes by its name, and a tile with none by its layer's, or else is floor.
---@param legend Legend
---@param drawn TiledMark
---@return PlanMark
local function markOf(legend, drawn)
    local label = drawn.class or drawn.name or drawn.layer
    local name = label:lower():gsub("[ -]", "_")
    local isPlain = not (drawn.class or drawn.name or name == ROCK)
    local mark = legend:meaningOf(label)
        or legend:meaningOf(name)
        or { name = isPlain and FLOOR or name, fields = {} }
    for field, value in pairs(drawn.properties) do
        mark.fields[field] = value
    end
    ---@cast mark PlanMark
    mark.labels = { label, drawn.name ~= "" and drawn.name or nil }
    return mark
end

---Objects come after all tiles, and none may stand in rock.
---@param plan Floorplan
---@param map TiledMap
local function drawTiled(plan, map)
    plan.width, plan.height = map.width, map.height
    function plan.whereIs(x, y)
        return ("tile %d, %d"):format(x, map.height - 1 - y)
    end
    local objects = {}
    for _, drawn in ipairs(map.marks) do
        if drawn.name then
            objects[#objects + 1] = drawn
        else
            draw(plan, drawn.column, map.height - 1 - drawn.row, markOf(plan.legend, drawn), "file")
        end
    end
    for _, drawn in ipairs(objects) do
        local x, y, mark = drawn.column, map.height - 1 - drawn.row, markOf(plan.legend, drawn)
        if mark.name == "" then
            plan:complain(("the object at %s has no class"):format(plan.whereIs(x, y)))
        elseif plan:isFloor(x, y) or mark.name == FLOOR or mark.name == ROCK then
            draw(plan, x, y, mark, "file")
        else
            plan:complain(("the %s at %s is in rock"):format(mark.name, plan.whereIs(x, y)))
        end
    end
end

---@param plan Floorplan
---@param path string
---@param mod Mod
---@return any source for the checksum
local function readFile(plan, path, mod)
    if folders.extension(path) == "txt" then
        local isText, text = pcall(texts.fromFile, bundle.read(path) or "", "")
        return isText and readText(plan, text) or plan:complain(text:match("^:1: (.*)"))
    end
    local map, flaw = readTiled(path, mod)
    if map then
        drawTiled(plan, map)
    else
        plan:complain(flaw --[[@as string]])
    end
    return map and map.marks
end

---@param plan Floorplan
---@param source table
---@return string?
local function checksumOf(plan, source)
    local isPlain, reason, hash = pcall(plain.encode, nil, source)
    if not isPlain then
        plan:complain(reason, "legend")
    end
    return isPlain and hash or nil
end

---@param entry Entry
---@return Floorplan
local function read(entry)
    local plan, file = Floorplan(Legend(entry)), entry.members.file
    local mod = (entry.origins.file or entry).mod --[[@as Mod]]
    if file == false then -- loading has complained already
        return plan
    end
    local source
    if file then
        source = readFile(plan, file, mod)
    else
        source = readText(plan, entry.members.map)
    end
    if not plan.complaints[1] then
        plan:check()
    end
    for _, complaint in ipairs(plan.complaints) do
        complaint.message = (file and mod:relative(file) .. ": " or "") .. complaint.message
        complaint.word = complaint.word or file and "file" or "map"
    end
    if not plan.complaints[1] then
        plan.checksum = checksumOf(plan, { source, entry.members.legend })
    end
    return plan
end

---@param layout table a definition
---@return Floorplan? plan nil unless it is drawn
function floorplans.of(layout)
    if layout.map == nil and layout.file == nil then
        return nil
    end
    known[layout] = known[layout] or read(assert(registry:entry("layout", layout.id)))
    return known[layout]
end

---@param layout table a definition
---@return boolean
function floorplans.isUsable(layout)
    local plan = floorplans.of(layout)
    return not plan or plan.checksum ~= nil
end

return floorplans
