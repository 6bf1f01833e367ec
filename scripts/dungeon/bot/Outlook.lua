local Activity = require("dungeon.rules.Activity")
local Inventory = require("dungeon.rules.Inventory")
local describe = require("dungeon.view.describe")
local lists = require("lib.lists")

---@class KnownItem
---@field kind string
---@field worn boolean
---@field slot? string
---@field bonus table<string, integer>
---@field isUsable boolean
---@field count integer

---@class Foe: Spot
---@field kind string
---@field health integer
---@field strength integer
---@field range integer
---@field isAwake boolean
---@field isInReach boolean
---@field isBoss boolean

---@class Ware: Spot
---@field item KnownItem
---@field price integer

---@class Spot
---@field x integer
---@field y integer

---@class Wall: Spot
---@field direction DirectionName

---What a player could tell from the screen. The bot is given this, and never the run.
---@class Outlook
---@field private run GameRunner
---@field depth integer
---@field health integer
---@field maxHealth integer
---@field private threatened? Tile[]
---@field gold integer
---@field foes Foe[]
---@field here Spot
---@overload fun(run: GameRunner): Outlook
local Outlook = class()

---@param tile Tile
---@return Spot
local function spotOf(tile)
    return { x = tile.x, y = tile.y }
end

---@param monster Monster
---@return Foe
local function foeOf(monster)
    local player, tile = monster.run.player, monster:tile()
    local range = monster:rangeTo(player)
    return {
        x = tile.x,
        y = tile.y,
        kind = monster.kind,
        health = monster.sheet.health,
        strength = monster:stat("strength"),
        range = range,
        isAwake = not (
                monster:hasStatus("asleep")
                or monster:definition().sprite and not monster.sprite
            ),
        isInReach = range == 1 and player:canReach(monster),
        isBoss = monster:is("boss"),
    }
end

---@param stack Stack
---@return KnownItem
local function itemOf(stack)
    local definition = Inventory.definitionOf(stack)
    return {
        kind = stack.kind,
        count = stack.count,
        worn = stack.worn == true,
        slot = definition.slot,
        bonus = definition.bonus,
        isUsable = definition.use ~= nil,
    }
end

function Outlook:init(run)
    local player = run.player
    self.run, self.depth, self.here = run, run.level.depth, spotOf(player:tile())
    self.health, self.maxHealth, self.gold =
        player.sheet.health, player.sheet.maxHealth, player.gold
    self.foes = lists.map(player:monstersInSight(), foeOf)
end

---@param name Stat
---@return integer
function Outlook:stat(name)
    return self.run.player:stat(name)
end

---@return KnownItem[]
function Outlook:items()
    return lists.map(self.run.player.inventory.stacks, itemOf)
end

---@param kind string
---@return boolean
function Outlook:has(kind)
    return lists.find(self.run.player.inventory.stacks, function(stack)
        return stack.kind == kind
    end) ~= nil
end

---@return integer a number that changes when what she carries does
function Outlook:packSize()
    return #self.run.player.inventory.stacks
end

---@param name string
---@return integer turns 0 if she has no such status
function Outlook:turnsOf(name)
    local state = (self.run.player.statuses or {})[name]
    return state and state.turns or 0
end

---@return Ware[]
function Outlook:wares()
    local wares = {}
    for _, entity in ipairs(self.run.level:entities()) do
        if entity.price and entity.item and describe.isShown(entity) then
            local tile, item = entity:tile(), itemOf({ kind = entity.item, count = 1 })
            table.insert(wares, { x = tile.x, y = tile.y, price = entity.price, item = item })
        end
    end
    return wares
end

---@param direction? DirectionName
---@return boolean marked whether that neighbor, or else her own cell, is about to be struck
function Outlook:isThreatened(direction)
    local player = self.run.player
    self.threatened = self.threatened or player:threatenedTiles()
    local tile = direction and player:tile():neighbor(direction) or player:tile()
    return lists.indexOf(self.threatened, tile) ~= nil
end

---@return boolean
function Outlook:isOnHazard()
    return self.run.player:tile():isHazard()
end

---@param steps integer
---@return Spot[] spots that near, in her sight, where nothing stands, hurts or is about to strike
function Outlook:refuges(steps)
    self:isThreatened()
    local safe = lists.filter(self.run.player:tile():spread(steps), function(tile)
        local isTaken = lists.find(tile:contents(), function(entity)
            return entity:definition().obstacle or entity.sheet and not entity:isFriendly()
        end)
        return tile:isLit() and not isTaken and not lists.indexOf(self.threatened, tile)
    end)
    return lists.map(safe, spotOf)
end

---@return DirectionName? direction toward the way on, if she has seen it, through hazards
function Outlook:stepToExit()
    local exit = self.run.level.exit
    return exit:isSeen() and self.run.player:wayToward({ exit }, true) or nil
end

---@return DirectionName? direction through hazards, to somewhere unseen or else to the way on
function Outlook:braveStep()
    local player = self.run.player
    return player:wayToward(player:frontier(), true)
        or not player:wayToward({ self.run.level.exit }) and self:stepToExit()
        or nil
end

---The first step of a command that a player has, such as "explore" or "go 3 4".
---@param line string
---@return string? command
function Outlook:firstStepOf(line)
    return (Activity(line):next(self.run))
end

---@return Spot[] spots of the things on the map
function Outlook:things()
    local spots = {}
    for _, entity in ipairs(self.run.level:entities("thing")) do
        spots[#spots + 1] = describe.isShown(entity) and spotOf(entity:tile()) or nil
    end
    return spots
end

---@return string[] kinds of item that the passages on the map ask for
function Outlook:itemsAskedFor()
    local level, kinds = self.run.level, {}
    for _, passage in ipairs(level:passages()) do
        local isShown = not passage:isHidden() and (passage.from:isSeen() or passage.to:isSeen())
        kinds[#kinds + 1] = isShown and level:itemFor(passage) or nil
    end
    return kinds
end

---@return Wall[] walls each side of a seen floor tile that looks shut
function Outlook:walls()
    local walls = {}
    for _, tile in ipairs(self.run.level:floor()) do
        for _, neighbor in ipairs(tile:isSeen() and tile:neighbors() or {}) do
            if tile:connectionTo(neighbor):isHidden() then
                local direction = tile:directionTo(neighbor)
                table.insert(walls, { x = tile.x, y = tile.y, direction = direction })
            end
        end
    end
    return walls
end

---@param spots Spot[]
---@param isBrave? boolean whether it may lead through hazards
---@return DirectionName? direction along the shortest known way to the nearest
function Outlook:wayToward(spots, isBrave)
    local tiles = lists.map(spots, function(spot)
        return self.run.level:tile(spot.x, spot.y)
    end)
    return self.run.player:wayToward(tiles, isBrave)
end

return Outlook
