local dungeon = require("dungeon")

-- How a monster comes to know where the hero is, and loses her again.
local senses = {}

local CHANCE_IN_THE_DARK, TURNS_SEARCHING, TURNS_CASTING_ABOUT = 0.25, 20, 5

---@param monster Monster
---@param tile Tile
local function search(monster, tile)
    monster.awareness, monster.lastKnown = "searching", tile
    monster.searchEnds = monster.run.turn + TURNS_SEARCHING
end

---@param monster Monster
---@param player Player
---@param isAware boolean
---@return boolean
local function detects(monster, player, isAware)
    if monster:sees(player) then
        return isAware or player:isExposed() or monster.random:chance(CHANCE_IN_THE_DARK)
    end
    local range = monster:rangeTo(player)
    return range <= monster:definition().scent
        or monster.strategy == "hunter"
        or isAware and range == 1 and monster:canReach(player)
end

---@param monster Monster
local function goOnSearching(monster)
    local turn = monster.run.turn
    if monster.lastKnown == monster:tile() then
        monster.lastKnown, monster.searchEnds = nil, turn + TURNS_CASTING_ABOUT
    elseif not monster.searchEnds then
        monster.searchEnds = turn + TURNS_SEARCHING
    elseif turn >= monster.searchEnds then
        monster.awareness, monster.lastKnown, monster.searchEnds = "wandering", nil, nil
    end
end

---One that is aware with no `lastKnown` has yet to see her, and knows where she is until it does.
---@param monster Monster
---@return boolean? startled whether noticing her is all that it does this time
function senses.perceive(monster)
    local player, awareness = monster.run.player, monster.awareness
    if monster:isFriendly() then
        return
    elseif detects(monster, player, awareness == "aware") then
        monster.lastKnown = player:tile()
        if awareness ~= "aware" then
            monster.awareness, monster.searchEnds = "aware", nil
        end
        return awareness == "wandering"
    elseif awareness == "searching" then
        goOnSearching(monster)
    elseif awareness == "aware" and monster.lastKnown then
        search(monster, monster.lastKnown)
    end
end

---Those that are after her go to look for her where she is now. A boss is not fooled.
---@param player Player
function senses.shakeOff(player)
    local here = player:tile()
    for _, creature in ipairs(here:creaturesWithin(dungeon.numbers.activeRange)) do
        if not (creature:isFriendly() or creature:isUnaware() or creature:is("boss")) then
            search(creature --[[@as Monster]], here)
        end
    end
end

dungeon.register.listener("noise_draws", {
    event = "heard",
    handle = function(event)
        local monster = event.entity
        if monster:isUnaware() and not monster:hasStatus("asleep") then
            search(monster, event.tile)
        end
    end,
})

---@param monster Entity
---@param by? Entity
local function provoke(monster, by)
    if not (monster:exists() and monster:is("monster") and monster:isUnaware()) then
        return
    elseif by and by:is("player") then
        monster.awareness, monster.lastKnown = "aware", by:tile()
    else
        search(monster --[[@as Monster]], by and by:exists() and by:tile() or monster:tile())
    end
end

---@param event Event
local function provokeVictim(event)
    provoke(event.entity, event.source)
end

dungeon.register.listener("pain_provokes", { event = "hurt", handle = provokeVictim })
dungeon.register.listener("shoves_provoke", { event = "shoved", handle = provokeVictim })

dungeon.register.listener("striking_is_knowing", {
    event = "attacked",
    handle = function(event)
        if event.defender:is("player") then
            provoke(event.attacker, event.defender)
        end
    end,
})

return senses
