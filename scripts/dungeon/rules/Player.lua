local CharacterSheet = require("dungeon.rules.CharacterSheet")
local Creature = require("dungeon.rules.Creature")
local Inventory = require("dungeon.rules.Inventory")
local Tile = require("dungeon.rules.Tile")
local expect = require("lib.expect")
local frozen = require("lib.frozen")
local lists = require("lib.lists")
local numbers = require("dungeon.rules.numbers")
local plain = require("lib.plain")
local registry = require("dungeon.rules.registry")
local travel = require("dungeon.rules.travel")

---Dot.
---@class Player: Creature
---@field inventory Inventory
---@field gold integer
---@overload fun(run: GameRunner): Player
local Player = class(Creature)
plain.register("Player", Player)

Player.category = "player"

local LEAST_LIGHT, MOST_LIGHT = 2, 30

local DEFINITION = frozen.copy({
    id = "player",
    name = "Dot",
    description = "A princess who would like her mornings back.",
    sprite = "princess",
    glyph = "@",
    tags = {},
    verbs = { "strikes", "whacks", "jabs" },
    opensDoors = true,
    friendly = true,
}, "a definition")

function Player:init(run)
    local sheet = CharacterSheet(numbers.playerHealth, numbers.playerStrength, numbers.playerSpeed)
    Creature.init(self, run, DEFINITION.id, sheet)
    self.inventory = Inventory()
    self.gold = 0
end

---@return table
function Player:definition()
    return DEFINITION
end

---@return string
function Player:theName()
    return DEFINITION.name
end

---@param name Stat
---@return integer
function Player:stat(name)
    return Creature.stat(self, name) + self.inventory:bonus(name)
end

---@return integer radius never so small that she cannot see who is beside her
function Player:lightRadius()
    local radius = numbers.lightRadius + self:stat("light")
    return math.max(math.min(numbers.lightRadius, LEAST_LIGHT), math.min(MOST_LIGHT, radius))
end

---@param kind string
---@return boolean
function Player:carries(kind)
    return self.inventory:find(kind) ~= nil
end

---@param kind string
---@return boolean
function Player:wears(kind)
    local stack = self.inventory:find(kind)
    return stack ~= nil and stack.worn == true
end

---Gives her something, and says so. What can be worn is put on at once, if its slot is free.
---@param kind string an item, or "gold"
---@param amount? integer
function Player:receive(kind, amount)
    local run, definition = self.run, registry:demand("entity", kind).value
    amount = expect.whole(amount or 1, "an amount", 0)
    if definition.id == "gold" then
        self.gold = self.gold + amount
        run:say(("Dot pockets %d gold."):format(amount), "good")
    else
        local stack = self.inventory:add(kind, amount)
        local putsOn = definition.slot and not self.inventory:wornIn(definition.slot)
        local spare = definition.slot and not stack.worn
        if putsOn then
            self.inventory:wear(stack)
        end
        run:say(
            ("Dot takes the %s%s%s."):format(
                definition.name,
                amount > 1 and " ×" .. amount or "",
                putsOn and " and equips it" or spare and ", and can swap to it on her sheet" or ""
            ),
            "good"
        )
    end
    run:sound(definition.id == "gold" and "coins" or "pickup")
    run:emit({ type = "gained", kind = definition.id, amount = amount, tile = self:tile() })
end

---@return Monster[] monsters those that she can see, but for her friends
function Player:monstersInSight()
    local tile, radius, level = self:tile(), self:lightRadius(), self.run.level
    local near =
        level:entitiesWithin(tile.x - radius, tile.y - radius, tile.x + radius, tile.y + radius)
    return lists.filter(near, function(entity)
        return entity.category == "monster" and entity:isLit() and not entity:isFriendly()
    end)
end

---@return Monster[] monsters those that she could strike, or that could strike her
function Player:monstersBeside()
    return lists.filter(self:monstersInSight(), function(monster)
        return self:canReach(monster) or monster:canReach(self)
    end)
end

---The first step of the shortest way that she knows to the nearest of some tiles.
---@param goals Tile[]
---@param isBrave? boolean whether it may lead through hazards
---@return DirectionName? direction nil if she is there or knows no way
function Player:wayToward(goals, isBrave)
    local here, traveller = self:tile(), isBrave and travel.BRAVE_WAYS or travel.KNOWN_WAYS
    local step = self.run.level:stepsToward(here, goals, traveller)[1]
    return step and here:directionTo(step)
end

---@return Tile[] tiles unseen, but one step from what she has seen
function Player:frontier()
    local level, tiles = self.run.level, {}
    local cells = level.world:frontier(travel.KNOWN_WAYS)
    for index = 1, #cells, 2 do
        for _, neighbor in ipairs(level:tile(cells[index], cells[index + 1]):neighbors()) do
            tiles[#tiles + 1] = not neighbor:isSeen() and neighbor or nil
        end
    end
    return tiles
end

---@return Tile[] tiles those in her sight that something is about to strike
function Player:threatenedTiles()
    local tiles = {}
    for _, entity in ipairs(self.run.level:entities()) do
        if entity.threat then
            lists.extend(tiles, lists.filter(entity.threat, Tile.isLit))
        end
    end
    return tiles
end

function Player:remove()
    error("Dot cannot be removed; to end the run, use run:finish", 0)
end

---She loses a battle. In story mode she wakes in room one; in iron mode the run ends.
---@param cause string
function Player:fall(cause)
    local run = self.run
    run.defeats = run.defeats + 1
    run:emit({ type = "defeated", entity = self, tile = self:tile(), cause = cause })
    if run.mode == "iron" then
        return run:finish("lost", cause)
    end
    for id in pairs(self.statuses or {}) do
        self:removeStatus(id)
    end
    self.sheet.health = self.sheet.maxHealth
    run.level:freeTileNear(run.level.start, self):moveEntity(self)
    run:emit({ type = "woke", entity = self })
end

return Player
