local dungeon = require("dungeon")
local instinct = require("dungeon.instinct")

-- What several monsters, items and traps do alike.
local Moves, lists = dungeon.Moves, dungeon.lists

local tactics = {}

local GUARDED_RANGE = 6

---@param tile Tile
---@return Creature?
function tactics.creatureOn(tile)
    return tile:find("creature") --[[@as Creature?]]
end

---@param monster Monster
---@param reach integer
---@return boolean sees whether it is aware of Dot, and she is that near and in its line of sight
function tactics.seesPlayer(monster, reach)
    local player = monster.run.player
    return not monster:isUnaware()
        and monster:rangeTo(player) <= reach
        and monster:tile():sees(player:tile())
        and not monster:overlooksPlayer()
end

---@param monster Monster
---@return Move move that of a nasty monster
function tactics.pursue(monster)
    local isNear = monster:rangeTo(monster.run.player) <= dungeon.numbers.noticeRange
    return isNear and Moves.towardPlayer or Moves.random
end

---A keeper never leaves the room of what it keeps, so it can always be found.
---@param keeper Monster
---@param post Tile
---@return Move
function tactics.holdRoom(keeper, post)
    local player = keeper.run.player
    local seesHer = tactics.seesPlayer(keeper, math.maxinteger)
    if seesHer and (player:tile():room() == post:room() or keeper:canReach(player)) then
        return Moves.towardPlayer
    end
    return keeper:tile() == post and Moves.stay or Moves.towardTile(post)
end

---@param guard Monster
---@param post Tile
---@return Move move toward the hero if she is near the post, and otherwise back to it
function tactics.guard(guard, post)
    local isNear = guard.run.player:tile():rangeTo(post) <= GUARDED_RANGE
    return isNear and Moves.towardPlayer or Moves.towardTile(post)
end

---@param from Tile
---@param to Tile
---@return DirectionName? direction if they are in one row or column
function tactics.lineOf(from, to)
    if from ~= to and (from.x == to.x or from.y == to.y) then
        local range = from:rangeTo(to)
        return from:directionTo(from:offset((to.x - from.x) // range, (to.y - from.y) // range))
    end
end

---@param monster Monster
---@param reach integer
---@return Tile[]? line a straight one from it that passes through Dot
function tactics.lineToPlayer(monster, reach)
    local target = monster.run.player:tile()
    local direction = tactics.seesPlayer(monster, reach) and tactics.lineOf(monster:tile(), target)
    local line = direction and monster:tile():ray(direction, reach)
    return line and lists.indexOf(line, target) and line or nil
end

---A move that announces a heavy attack, which lands on the monster's next turn.
---@param tiles Tile[]
---@param words string a template, with {name}
---@return Move
function tactics.windUp(tiles, words)
    return Moves.custom("windUp", function(monster)
        monster:threaten(tiles)
        if monster:isLit() then
            monster.run:say(words, "loud", { name = monster })
            monster.run:sound("warning")
        elseif lists.indexOf(tiles, monster.run.player:tile()) then
            monster.run:say("Something in the dark takes aim at {hero}!", "loud")
            monster.run:sound("warning")
        end
    end)
end

---It cannot miss, and half of the victim's armour counts against it.
---@param victim Creature
---@param force integer
---@param cause string
---@param type? string of damage
---@param source? Entity
function tactics.wound(victim, force, cause, type, source)
    victim:hurt(math.max(1, force - victim:stat("armour") // 2), cause, type, source)
end

---Wounds everyone on the tiles, friend or foe.
---@param spared Entity?
---@param tiles Tile[]
---@param force integer
---@param cause string
---@param type? string of damage
---@param source? Entity by default, whoever is spared
function tactics.strike(spared, tiles, force, cause, type, source)
    local victims = {}
    for _, tile in ipairs(tiles) do
        victims[#victims + 1] = tactics.creatureOn(tile)
    end
    for _, victim in ipairs(victims) do
        if victim ~= spared and victim:exists() and not victim.run.result then
            tactics.wound(victim, force, cause, type, source or spared)
        end
    end
end

---A move that lands the attack that was announced.
---@param sprite string
---@param force integer
---@return Move
function tactics.unleash(sprite, force)
    return Moves.custom("unleash", function(monster)
        local tiles = monster.threat or {}
        monster:threaten(nil)
        monster.run:showBurst(sprite, tiles)
        monster.run:sound("thud", monster:tile())
        tactics.strike(monster, tiles, force, monster:theName(), "blow")
    end)
end

---@param tile Tile
---@return Tile[] tiles beside it with nothing on them, and nothing shut between
function tactics.spaceBeside(tile)
    return lists.filter(tile:spread(1), function(other)
        return other ~= tile and other:isEmpty()
    end)
end

---@param summoner Entity
---@return Entity[] brood those that it has summoned and that are still about, eldest first
function tactics.broodOf(summoner)
    return lists.filter(summoner.brood or {}, function(child)
        return child:exists()
    end)
end

---@param summoner Monster
---@param kind string
---@param most integer how many of its brood may be about at once
---@return Entity?
function tactics.summon(summoner, kind, most)
    summoner.brood = tactics.broodOf(summoner)
    local tile = #summoner.brood < most
        and summoner.random:pick(tactics.spaceBeside(summoner:tile()))
    local child = tile and summoner.run.level:spawn(kind, tile, { isSummoned = true }) or nil
    summoner.brood[#summoner.brood + 1] = child
    return child
end

---@param event Event
---@param attacker Entity
---@return Creature? victim if the event is a blow of that attacker's that has landed
function tactics.victimOf(event, attacker)
    local isHit = event.type == "attacked" and event.attacker == attacker and event.damage
    return isHit and event.defender:exists() and event.defender or nil
end

---Registers a strategy that is one function.
---@param name string
---@param decide fun(monster: Monster, state: table, random: Random): Move
function tactics.strategy(name, decide)
    local strategy = class(dungeon.Strategy)
    function strategy:decide(monster, state, random)
        return decide(monster, state, random)
    end
    dungeon.register.strategy(name, strategy)
end

---Registers an AI that has every monster's instinct, and notices more.
---@param name string
---@param notice fun(monster: Monster, state: table, event: Event)
function tactics.ai(name, notice)
    dungeon.register.ai(name, {
        think = instinct.think,
        notice = function(monster, state, event)
            instinct.notice(monster, state, event)
            if monster:exists() then
                notice(monster, state, event)
            end
        end,
    })
end

---Something that is dropped never lands under furniture or on the way down.
---@param tile Tile
---@param kind string
---@param fields? table
---@return Entity
function tactics.drop(tile, kind, fields)
    local isCluttered = lists.find(tile:contents(), function(entity)
        return entity:definition().obstacle
    end)
    return tile.level:spawn(kind, isCluttered and tile.level:freeTileNear(tile) or tile, fields)
end

return tactics
