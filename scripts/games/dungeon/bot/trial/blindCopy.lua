-- Makes a copy of a run that holds no more than the screen has shown, and has other dice.
local Timers = require("games.dungeon.rules.run.Timers")
local campaign = require("games.dungeon.rules.campaign")
local crossings = require("games.dungeon.rules.crossings")
local lists = require("engine.base.lists")
local plain = require("engine.state.plain")
local random = require("engine.random")
local records = require("games.dungeon.rules.records")

---Out of her sight, a passage is as plain a wall or opening as it last looked.
---@param level Dungeon
local function forgetPassages(level)
    local wall, opening = campaign.get().wall, campaign.get().opening
    local watched = crossings.watchedOn(level)
    for _, passage in ipairs(level:passages()) do
        local from, to = passage.from, passage.to
        local kind = passage.id
        if not (from:isSeen() or to:isSeen()) then
            -- It will lie in rock, where nothing may ask about it.
            kind = lists.indexOf(watched, passage) and wall or kind
        elseif from:isSeen() ~= to:isSeen() or level:shownConnection(from, to):isHidden() then
            kind = wall
        elseif not (from:isLit() or to:isLit()) then
            kind = opening
        end
        if kind ~= passage.id then
            level:connect(from, to, kind)
        end
    end
end

---@param tile Tile
local function forgetElements(tile)
    for _, element in ipairs(tile:elements()) do
        if element.invisible or not tile:isLit() then
            tile:clear(element.id)
        end
    end
end

---What she has never seen becomes rock, and what she cannot see now is bare.
---@param level Dungeon
local function forgetGround(level)
    local world = level.world
    local roomAt, width, height = world.room, world:size()
    for y = 0, height - 1 do
        for x = 0, width - 1 do
            local isFloor = roomAt(world, x, y) ~= 0
            if isFloor and not world:hasSeen(x, y) then
                world:setRoom(x, y, 0)
            elseif isFloor and world:elementsAt(x, y) ~= 0 then
                forgetElements(level:tile(x, y))
            end
        end
    end
end

---Nothing shows a monster's temper but what it does.
---@param monster Monster
---@param isHostile boolean
local function guessTemper(monster, isHostile)
    local tempers = { campaign.get().usualStrategy, campaign.get().rareStrategy }
    if not monster:definition().strategy and lists.indexOf(tempers, monster.strategy) then
        monster.strategy, monster.strategyState = tempers[isHostile and 2 or 1], records.Memory()
    end
end

---@param run GameRunner
---@param hostile table<integer, true> by id, the monsters that she has seen come for her
---@return string bytes for `plain.decode`
return function(run, hostile)
    local copy = plain.decode((plain.encode(run.world, run))) --[[@as GameRunner]]
    local level, dice = copy.level, random.stream(run.seed, "bot trial " .. run.turn)
    copy.kept, copy.timers, level.stirring = {}, Timers(copy), {}
    copy.random, level.random = dice:split(), dice:split()
    for _, entity in ipairs(level:entities()) do
        entity.holds = entity.holds and {}
        if not entity:isLit() then
            entity:leaveWorld()
            level.threats[entity.handle:serial()] = nil
        elseif entity.category == "monster" then
            entity.random = dice:split()
            guessTemper(entity --[[@as Monster]], hostile[entity.handle:serial()] == true)
        end
    end
    forgetPassages(level)
    forgetGround(level)
    level.recollection.things, level.recollection.passages = {}, {}
    return (plain.encode(copy.world, copy))
end
