local dungeon = require("dungeon")
local regions = require("furnishers.regions")
local tactics = require("dungeon.tactics")
local veterans = require("furnishers.veterans")

-- Monsters that come out of the unseen part of a level to look for the hero.
local Moves, lists = dungeon.Moves, dungeon.lists

local hunters = {}

local NEAREST, FARTHEST = 8, 16

-- It comes straight to the hero, and once it sees her it behaves as its kind does.
tactics.strategy("tracking", function(monster)
    if monster.lastKnown then
        monster:setStrategy(monster:definition().strategy or "nasty")
    end
    return monster:canReach(monster.run.player) and Moves.stay or Moves.towardPlayer
end)

---@param monster table a definition
---@return boolean
local function canHunt(monster)
    local tags = monster.tags
    return not (monster.rooted or lists.indexOf(tags, "posing") or lists.indexOf(tags, "aquatic"))
end

---@param run GameRunner
---@return Monster? hunter nil if there is nowhere for one to come from
function hunters.send(run)
    local level = run.level
    local reach = level:reach(run.player:tile())
    local tile = dungeon.placement.pick(reach:tiles(), run.random, function(tile)
        local steps = reach:steps(tile)
        return steps >= NEAREST and steps <= FARTHEST and tile:isEmpty() and not tile:isLit()
    end)
    local kind = regions.chooseMonster(level, level.depth, run.random, canHunt)
    if tile and kind then
        local hunter = level:spawn(kind.id, tile) --[[@as Monster]]
        veterans.harden(hunter)
        hunter:setStrategy("tracking")
        return hunter
    end
end

return hunters
