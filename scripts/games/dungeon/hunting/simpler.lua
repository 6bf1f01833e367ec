-- The cases that are a little simpler than one: a smaller map, fewer options, plainer parts.
local cases = require("engine.hunting.cases")
local lists = require("engine.base.lists")
local pictures = require("games.dungeon.hunting.pictures")
local registry = require("games.dungeon.rules.registry")

local OPTIONAL = { "settings", "challenge", "depth", "hero", "lamp", "mode", "place", "unaware" }
local PLAIN_AMOUNTS = { 1, 2, 5, 10, 100 }
local MOST_CELLS_TO_CLEAR = 40
-- What a reader knows best, for a part whose kind does not matter.
local PLAIN_MONSTER, PLAIN_PASSAGE = "slime", "door"

---@param case DungeonCase
---@param into DungeonCase[]
local function addNarrower(case, into)
    for _, axis in ipairs({ "x", "y" }) do
        local last = 0
        for _, cell in ipairs(case.cells) do
            last = math.max(last, cell[axis])
        end
        local here = case.hero[axis]
        for _, margin in ipairs({ 0, 2 }) do
            into[#into + 1] = here + margin < last
                    and pictures.without(case, axis, here + margin + 1, last)
                or nil
            into[#into + 1] = here > margin and pictures.without(case, axis, 0, here - margin - 1)
                or nil
        end
        for line = last, 0, -1 do
            into[#into + 1] = pictures.without(case, axis, line, line)
        end
    end
end

---@param case DungeonCase
---@param into DungeonCase[]
local function addPlainerFloors(case, into)
    local right, top, hasRooms = 0, 0, false
    local merged = lists.map(case.cells, function(cell)
        right, top = math.max(right, cell.x), math.max(top, cell.y)
        hasRooms = hasRooms or cell.room ~= 1
        return { x = cell.x, y = cell.y, room = 1 }
    end)
    into[#into + 1] = hasRooms and cases.with(case, { cells = merged }) or nil
    local area, open = (right + 1) * (top + 1), {}
    if #case.cells < area and area <= MOST_CELLS_TO_CLEAR then
        for index = 0, area - 1 do
            open[index + 1] = { x = index % (right + 1), y = index // (right + 1), room = 1 }
        end
        table.insert(into, cases.with(case, { cells = open }))
    end
    into[#into + 1] = top > right and pictures.turned(case) or nil
end

---@param part CasePart
---@return CasePart[]
local function plainerThan(part)
    local plainer = {}
    local function add(changes)
        table.insert(plainer, cases.with(part, changes))
    end
    for _, amount in ipairs(part.amount and PLAIN_AMOUNTS or {}) do
        if amount < part.amount then
            add({ amount = amount })
        end
    end
    for name in pairs(part.fields or {}) do
        local fewer = lists.copy(part.fields)
        fewer[name] = nil
        add({ fields = fewer })
    end
    if
        part.what == "entity"
        and part.kind ~= PLAIN_MONSTER
        and registry:entry("monster", part.kind)
    then
        add({ kind = PLAIN_MONSTER })
    elseif part.what == "passage" and part.kind ~= PLAIN_PASSAGE then
        add({ kind = PLAIN_PASSAGE })
    elseif part.what == "item" and part.how ~= "receive" then
        add({ how = "receive" })
    elseif part.access == ".sheet.health" and part.value > 1 then
        add({ value = 1 })
    end
    return plainer
end

---@param case DungeonCase
---@return DungeonCase[]
return function(case)
    local simpler = {}
    if case.cells then
        addNarrower(case, simpler)
        addPlainerFloors(case, simpler)
    elseif case.hero then
        table.insert(simpler, cases.with(case, { hero = false }))
    end
    for _, name in ipairs(OPTIONAL) do
        simpler[#simpler + 1] = case.options[name] ~= nil and cases.withOption(case, name, nil)
            or nil
    end
    for index, part in ipairs(case.parts) do
        for _, plainer in ipairs(plainerThan(part)) do
            local parts = cases.spliced(case.parts, index, index, plainer)
            table.insert(simpler, cases.with(case, { parts = parts }))
        end
    end
    return simpler
end
