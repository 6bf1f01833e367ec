-- Content may pass through a fraction or a debt on its way to a number that makes sense. So such a
-- number is refused only once the command is over, and blamed on the line that set it.
local Fault = require("engine.base.Fault")
local blame = require("engine.mods.blame")
local expect = require("engine.base.expect")

local figures = {}

-- By entity or sheet, then by field.
---@type table<table, table<string, { least: integer?, place: Place? }>>
local suspects = {}

---@param owner table an entity or a sheet
---@param name string
---@param value any
---@param least? integer
function figures.set(owner, name, value, least)
    local whole = type(value) == "number" and math.tointeger(value)
    owner[name] = whole or value
    if not whole or whole < (least or whole) then
        suspects[owner] = suspects[owner] or {}
        suspects[owner][name] = { least = least, place = blame.placeOfCaller() }
    end
end

---@param level Dungeon
function figures.checkAll(level)
    if not next(suspects) then
        return
    end
    local noted = suspects
    suspects = {}
    for _, entity in ipairs(level:entities()) do
        for _, owner in ipairs({ entity, entity.sheet }) do
            for name, suspect in pairs(noted[owner] or {}) do
                local what = ("%s's %s"):format(entity:theName(), name)
                local isSound, complaint = pcall(expect.whole, owner[name], what, suspect.least)
                if not isSound then
                    error(Fault(complaint --[[@as string]], suspect.place))
                end
            end
        end
    end
end

return figures
