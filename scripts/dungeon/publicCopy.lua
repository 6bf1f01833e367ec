local Moves = require("dungeon.rules.Moves")
local dungeon = require("dungeon")
local lists = require("lib.lists")
local spelling = require("lib.spelling")

---@param what string
---@param members table
---@return table copy for which an unknown name is an error
local function closedCopy(what, members)
    local copy = lists.copy(members)
    return setmetatable(copy, {
        __index = function(_, name)
            error(spelling.unknown(what, name, spelling.keysOf(copy)), 2)
        end,
    })
end

---@param base any
---@return table copy that does not lead back to the class
local function baseCopy(base)
    local copy = lists.copy(base)
    copy.__index = nil
    return copy
end

---The `dungeon` module for one sandbox. Nothing done to it reaches the game or another mod.
---@return DungeonModule
return function()
    local copy = closedCopy("member of dungeon", dungeon)
    for _, verb in ipairs({ "register", "replace", "patch" }) do
        copy[verb] = closedCopy("kind of content", copy[verb])
    end
    copy.lists = closedCopy("list function", dungeon.lists)
    copy.placement = closedCopy("placement function", dungeon.placement)
    copy.Connection, copy.Strategy = baseCopy(dungeon.Connection), baseCopy(dungeon.Strategy)
    copy.Moves = Moves.public()
    return copy
end
