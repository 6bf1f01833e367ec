local campaign = require("games.dungeon.rules.campaign")
local elements = require("games.dungeon.rules.elements")
local lists = require("engine.base.lists")

---Checks that the way on is never cut off. It sees the true level, and tells the bot nothing.
---Locks and secret doors count as open here, since levels are checked for those as they are made.
---@class Inspector
---@field private barredSince? integer the turn, while something that should pass is in the way
---@field private nextLook? integer
---@overload fun(): Inspector
local Inspector = class()

-- A fire, a cloud or a lit keg is lasting if it is still in the way after so many turns.
local LASTING, TURNS_BETWEEN_LOOKS = 100, 5

---@param level Dungeon
---@param countsPassing boolean whether lit kegs and elements that fade count too
---@return table<Tile, string> bars the name of what is on each
local function barsOn(level, countsPassing)
    local bars = {}
    for _, element in ipairs(elements.inMask(level.run, -1)) do
        if element.hazard and (countsPassing or (element.fade or 0) == 0) then
            for _, tile in ipairs(level:floor()) do
                bars[tile] = elements.amountOn(tile, element.id) > 0 and "the " .. element.name
                    or bars[tile]
            end
        end
    end
    for _, entity in ipairs(level:entities()) do
        if entity:definition().obstacle == "solid" and (countsPassing or not entity.threat) then
            bars[entity:tile()] = entity:theName()
        end
    end
    return bars
end

---@param from Tile
---@param to Tile
---@return boolean
local function isJoined(from, to)
    local passage = from.level:passageBetween(from, to)
    if not passage then
        return from:room() == to:room()
    end
    return passage.id ~= campaign.get().wall and (not passage.oneWay or passage.from == from)
end

---@param level Dungeon
---@return table<Tile, true>
local function waysOn(level)
    local ways = { [level.exit] = true }
    for _, way in ipairs(level:entities("way_down")) do
        ways[way:tile()] = true
    end
    return ways
end

---Floods the level from the hero. A barred tile is entered only once all else has been.
---@param run GameRunner
---@param countsPassing boolean
---@return string? problem nil if she can walk to a way on
local function findBar(run, countsPassing)
    local start = run.player:tile()
    local bars, ways = barsOn(run.level, countsPassing), waysOn(run.level)
    local open, barred, isMet, culprit = { start }, {}, { [start] = true }, nil
    while open[1] or barred[1] do
        culprit = open[1] and culprit or not open[1] and barred[1] or nil
        local tile = table.remove(open) or table.remove(barred, 1)
        if ways[tile] then
            local words = "the way on is cut off by %s at %d %d"
            return culprit and words:format(bars[culprit], culprit.x, culprit.y)
        end
        for _, near in ipairs(tile:neighbors()) do
            if not isMet[near] and isJoined(tile, near) then
                isMet[near] = true
                table.insert(bars[near] and barred or open, near)
            end
        end
    end
    return "the way on is walled off"
end

---@param event Event
---@return boolean
local function mayCutOff(event)
    return event.type == "entered"
        or event.type == "moved" and event.entity:definition().obstacle == "solid"
end

---For a run that is stuck.
---@param run GameRunner
---@return string? problem nil if the way on is clear
function Inspector.explain(run)
    return findBar(run, true)
end

---Call this after each command.
---@param run GameRunner
---@param events Event[]
---@return string? problem
function Inspector:check(run, events)
    local isDue = self.nextLook and run.turn >= self.nextLook or lists.find(events, mayCutOff)
    if run.result or not isDue then
        return nil
    end
    local problem = findBar(run, true)
    self.barredSince = problem and (self.barredSince or run.turn)
    self.nextLook = problem and run.turn + TURNS_BETWEEN_LOOKS
    return problem and (run.turn - self.barredSince >= LASTING and problem or findBar(run, false))
end

return Inspector
