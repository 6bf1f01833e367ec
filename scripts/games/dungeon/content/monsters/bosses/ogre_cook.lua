local dungeon = require("dungeon")
local keeper = require("arenas.keeper")
local marks = require("dungeon.marks")
local shoving = require("dungeon.shoving")
local tactics = require("dungeon.tactics")

local Moves = dungeon.Moves

local REACH, REST, SOUP_REST = 7, 2, 1
local TURNS_BETWEEN_TASTES, TURNS_TASTING, LONGEST_ERRAND = 6, 5, 10
local LADLE = {
    "xxx",
    ".^.",
}
local SOUP = {
    "x",
    "@",
    "x",
}

local swing = Moves.custom("swing", function(cook)
    local tiles = marks.take(cook, REST)
    for _, victim in
        ipairs(marks.strike(cook, tiles, 3 * cook:stat("strength") // 2, "blow", "blast"))
    do
        if cook:exists() and victim:exists() and cook:canReach(victim) then
            shoving.shove(cook, victim)
        end
    end
end)

local serve = Moves.custom("serve", function(cook)
    local tiles = marks.take(cook, SOUP_REST)
    marks.strike(cook, tiles, 3 * cook:stat("strength") // 2, "steam", "steam")
    for _, tile in ipairs(tiles) do
        tile:pour("water")
    end
end)

---@param cook Creature
---@return integer wounds all but the scalds from his own pot
local function curableWounds(cook)
    return math.max(0, cook.sheet.maxHealth - (cook.scalds or 0) - cook.sheet.health)
end

dungeon.register.status("tasting", {
    name = "Tasting",
    description = "Bent over the pot, and off his guard. The soup mends all but a scald.",
    badge = "soup_pot",
    tick = function(cook)
        cook:heal(curableWounds(cook))
    end,
})

local taste = Moves.custom("taste", function(cook)
    cook:removeStatus("braced")
    cook:addStatus("tasting", TURNS_TASTING)
    if cook:isLit() then
        cook.run:say('{name} leans over the pot. "Needs hero."', "loud", { name = cook })
        cook.run:sound("drink")
    end
end)

---@param cook Monster
---@param state table
---@return Move? move nil unless it is time to see to the soup
local function mindTheSoup(cook, state)
    local pot = cook.fixtures[1]
    local isFaint = pot and 3 * curableWounds(cook) >= cook.sheet.health
    if cook:hasStatus("tasting") and pot and cook:rangeTo(pot) == 1 then
        return Moves.stay
    end
    cook:removeStatus("tasting")
    state.sinceTaste = math.max((state.sinceTaste or 0) + 1, isFaint and TURNS_BETWEEN_TASTES or 0)
    if not pot or state.sinceTaste < TURNS_BETWEEN_TASTES then
        return nil
    elseif cook:rangeTo(pot) == 1 then
        state.sinceTaste = 0
        return taste
    elseif state.sinceTaste > TURNS_BETWEEN_TASTES + LONGEST_ERRAND then
        state.sinceTaste = 0
        return nil
    end
    return Moves.towardTile(pot:tile())
end

keeper.strategy("cook", {
    fixture = "soup_pot",
    greeting = '"Nobody goes down," says the Ogre Cook, "except as soup."',
    hint = "The Cook cannot leave his soup alone for long. When he leans over it, get behind him "
        .. "and shove.",
    release = function(_, state)
        return state.isServing and serve or swing
    end,
    idle = function(cook, state)
        return curableWounds(cook) > 0 and mindTheSoup(cook, state) or nil
    end,
    fight = function(cook, state)
        local errand = mindTheSoup(cook, state)
        if errand or not marks.isReady(cook, REACH) then
            return errand or keeper.advance(cook)
        end
        state.isServing = not cook:canReach(cook.run.player)
        if state.isServing then
            return tactics.windUp(marks.shape(cook, SOUP), "{name} takes aim with a bowl of soup!")
        end
        return tactics.windUp(marks.shape(cook, LADLE), "{name} raises his ladle!")
    end,
})

keeper.monster("ogre_cook", {
    name = "Ogre Cook",
    description = "Back away from his ladle, and step aside from his soup. A taste from the pot "
        .. "mends anything, except being shoved into it.",
    glyph = "O",
    health = { 66, 66 },
    strength = { 7, 7 },
    speed = { 3, 3 },
    armour = 2,
    strategy = "cook",
    resists = { fire = 50 },
    tags = { "heedless" },
    attackSound = "thud",
    verbs = { "cuffs", "elbows" },
})
