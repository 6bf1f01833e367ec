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
---@field here Spot
---@overload fun(run: GameRunner): Outlook
local Outlook = class()

---@param tile Tile
---@return Spot
local function spotOf(tile)
    return { x = tile.x, y = tile.y }
end

function Outlook:init(run)
    self.run, self.depth, self.here = run, run.level.depth, spotOf(run.player:tile())
    self.health, self.maxHealth = run.player.sheet.health, run.player.sheet.maxHealth
end

---@return KnownItem[]
function Outlook:items()
    return lists.map(self.run.player.inventory.stacks, function(stack)
        local definition = Inventory.definitionOf(stack)
        return {
            kind = stack.kind,
            worn = stack.worn == true,
            slot = definition.slot,
            bonus = definition.bonus,
            isUsable = definition.use ~= nil,
        }
    end)
end

---@return boolean
function Outlook:isInMelee()
    return #self.run.player:monstersBeside() > 0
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

---@return string[] kinds of item that would open a passage on the map to somewhere unseen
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
---@return DirectionName? direction along the shortest known way to the nearest
function Outlook:wayToward(spots)
    return self.run.player:wayToward(lists.map(spots, function(spot)
        return self.run.level:tile(spot.x, spot.y)
    end))
end

return Outlook
