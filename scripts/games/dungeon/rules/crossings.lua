-- Keeps the core told of who can cross each passage and whether light does. A passage is asked
-- again only when something that it depends on may have changed.
local Connection = require("games.dungeon.rules.Connection")
local Direction = require("games.dungeon.rules.Direction")
local hosting = require("engine.mods.hosting")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local travel = require("games.dungeon.rules.travel")

local crossings = {}

-- As in `allows(self, mover, from)`.
local FROM_PARAMETER = 3
local QUESTIONS = { "allows", "isClear", "isHidden" }

-- By passage, what the core was last told, packed into one number.
local lastAnswers = setmetatable({}, { __mode = "k" })
-- By level, the passages that any state may bear on, and those whose own fields have been set.
local watched, touched = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })

---@param connection Connection
---@param from Tile
---@param player Player
---@return integer who
local function whoMayCross(connection, from, player)
    return (connection:allows(travel.BEAST, from) and travel.who.beast or 0)
        | (connection:allows(travel.HANDY, from) and travel.who.handy or 0)
        | (connection:allows(player, from) and travel.who.player or 0)
end

---@param from Tile
---@param to Tile
---@param who integer
---@param clear boolean
---@param hidden boolean
local function setPassage(from, to, who, clear, hidden)
    local direction = Direction[from:directionTo(to)].index
    from.level.world:setPassage(from.x, from.y, direction, who, clear, hidden)
end

---@param connection Connection
function crossings.ask(connection)
    local from, to, level = connection.from, connection.to, connection.from.level
    if level:passageBetween(from, to) ~= connection then
        return
    end
    local clear, hidden = not not connection:isClear(), not not connection:isHidden()
    local onward = whoMayCross(connection, from, level.run.player)
    local isSameBothWays = hosting.ignores(connection.allows, FROM_PARAMETER)
    local back = isSameBothWays and onward or whoMayCross(connection, to, level.run.player)
    local answers = onward | back << 8 | (clear and 1 << 16 or 0) | (hidden and 1 << 17 or 0)
    if lastAnswers[connection] ~= answers then
        lastAnswers[connection] = answers
        setPassage(from, to, onward, clear, hidden)
        setPassage(to, from, back, clear, hidden)
    end
end

---A mod of the first API may have patched a kind, knowing nothing of `isSelfContained`.
---@param connection Connection
---@return boolean
local function needsWatching(connection)
    local entry = assert(registry:entry("connection", connection.id))
    for index = 1, #QUESTIONS do
        local question = QUESTIONS[index]
        if connection[question] ~= Connection[question] then
            local mod = (entry.origins[question] or entry).mod
            if not connection.isSelfContained or mod and mod.api == 1 then
                return true
            end
        end
    end
    return false
end

---@param level Dungeon
---@return Connection[] passages those that may change with no field of their own being set
function crossings.watchedOn(level)
    watched[level] = watched[level] or lists.filter(level:passages(), needsWatching)
    return watched[level]
end

---@param connection Connection one that has just been placed
function crossings.add(connection)
    watched[connection.from.level] = nil
    crossings.ask(connection)
end

---Call this when the level's passages have been unpacked, and so are new objects.
---@param level Dungeon
function crossings.forget(level)
    watched[level], touched[level] = nil, nil
end

---Has it asked again before the hero next looks round.
---@param connection Connection
function crossings.touch(connection)
    local level = connection.from.level
    touched[level] = touched[level] or {}
    table.insert(touched[level], connection)
end

---@param level Dungeon
function crossings.askTouched(level)
    local passages = touched[level]
    touched[level] = nil
    for index = 1, passages and #passages or 0 do
        crossings.ask(passages[index])
    end
end

---@param level Dungeon
function crossings.askWatched(level)
    local passages = crossings.watchedOn(level)
    for index = 1, #passages do
        crossings.ask(passages[index])
    end
end

return crossings
