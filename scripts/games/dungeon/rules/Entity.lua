local Tile = require("games.dungeon.rules.Tile")
local elements = require("games.dungeon.rules.elements")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local scope = require("engine.mods.scope")
local travel = require("games.dungeon.rules.travel")

---Anything that can be on a tile. Its fields are state.
---@class Entity
---@field run GameRunner
---@field kind string the full name of its definition
---@field handle Handle
---@field category string "player", "monster", "item", "thing" or "terrain"
---@field sprite? string shown in place of its definition's
---@field words? Words likewise, its `name` and `description`
---@field price? integer shown beside it
---@field threat? Tile[] what it will strike after Dot's next action
---@field light? integer in place of its definition's
---@field enchantment? integer of an item
---@field destination? Destination|string where it leads
---@field keptAt? Tile where it is, if it is on a level that has been left or is only a likeness
---@field isGone? boolean whether it was removed meanwhile
---@field [string] any
local Entity = class()

local definitions = registry:valuesOf("entity")

-- By entity, where the core has it. A turn asks that dozens of times. Not state.
local knownTiles = setmetatable({}, { __mode = "k" })

---@param run GameRunner
---@param kind string
function Entity:init(run, kind)
    self.run, self.kind = run, kind
    self:join()
end

---Gives it a handle in the run's world, on no tile.
function Entity:join()
    local obstacle = self.sheet and "creature" or self:definition().obstacle
    self.handle = self.run.world:spawn(travel.obstacle[obstacle] or 0)
    self.run.entities[self.handle] = self
    if self:glow() > 0 then
        self:setLight(self.light)
    end
end

---Takes it out of the run's world, and its handle goes stale.
function Entity:leaveWorld()
    self.run.world:remove(self.handle)
    self.run.entities[self.handle], knownTiles[self] = nil, nil
end

---Tells the core, and nobody else.
---@param tile Tile? of the run's level; nil for none
function Entity:placeOn(tile)
    self.run.world:move(self.handle, tile and tile.x, tile and tile.y)
    knownTiles[self] = tile
end

function Entity:__order()
    return "Entity", self.handle:serial()
end

function Entity:__tostring()
    return ("%s %d"):format(self.kind, self.handle:serial())
end

---@return table definition
function Entity:definition()
    return definitions[self.kind] or registry:get("entity", self.kind)
end

---@param field "name"|"description"
---@return string text its own, or else its definition's
function Entity:wording(field)
    return self.words and self.words[field] or self:definition()[field]
end

---@return string name such as "the Pink Slime"
function Entity:theName()
    return "the " .. self:wording("name")
end

---@return string[] names its kind, its tags and its category, from most to least particular
function Entity:selectors()
    local names = lists.extend({ self.kind }, self:definition().tags)
    names[#names + 1] = self.category
    return names
end

-- By the mod that asks, then by kind, then by the name asked about.
local answers = setmetatable({}, { __mode = "k" })

---@param kindOrTag string
---@return boolean
function Entity:is(kindOrTag)
    local asker = scope.current.mod or registry
    local byKind = answers[asker]
    local known = byKind and byKind[self.kind]
    local answer = known and known[kindOrTag]
    if answer ~= nil then
        return answer
    end
    local entry = registry:resolve("entity", kindOrTag)
    answer = lists.indexOf(self:selectors(), entry and entry.id or kindOrTag) ~= nil
    if type(kindOrTag) == "string" and not registry.isOpen then
        answers[asker] = answers[asker] or {}
        answers[asker][self.kind] = known or {}
        answers[asker][self.kind][kindOrTag] = answer
    end
    return answer
end

---@return boolean exists false once it has been removed
function Entity:exists()
    return knownTiles[self] ~= nil or not self.keptAt and self.run.entities[self.handle] ~= nil
end

---An error once it has been removed.
---@return Tile tile nil while it is on none
function Entity:tile()
    local tile = knownTiles[self] or self.keptAt
    if not tile then
        local x, y = self.run.world:position(self.handle)
        tile = x and Tile.at(self.run.level, x, y)
        knownTiles[self] = tile
    end
    return tile --[[@as Tile]]
end

---@param tile Tile
---@return boolean there whether it exists and is on that tile
function Entity:isOn(tile)
    return self:exists() and self:tile() == tile
end

---@param other Entity
---@return integer
function Entity:rangeTo(other)
    return self:tile():rangeTo(other:tile())
end

---@return boolean
function Entity:isLit()
    local tile = not self.keptAt and self:tile()
    return tile and tile:isLit() or false
end

---@return boolean shown whether the screen shows it as it is
function Entity:isShown()
    return lists.indexOf(self:tile():shown(), self) ~= nil
end

---@return integer radius of the light that it gives
function Entity:glow()
    return self.light or self:definition().light or 0
end

---@param radius integer? nil for its definition's
function Entity:setLight(radius)
    self.light = radius
    if self:exists() then
        self.run.world:setGlow(self.handle, self:glow())
    end
end

---Sees to it that it takes its next turn, wherever it is. Only a monster has any.
function Entity:stir() end

---@param tiles Tile[]?
function Entity:setThreat(tiles)
    self.threat = tiles
    if self:exists() then
        self.run.level.threats[self.handle:serial()] = tiles and self
        self:stir()
    end
end

---Marks the tiles that it is about to strike, for Dot to see. The striking is up to its content.
---@param tiles Tile[]? nil to take the marks away
function Entity:threaten(tiles)
    self:setThreat(tiles and lists.extend({}, tiles))
    if tiles then
        self.run:emit({ type = "threatened", entity = self, tiles = self.threat })
    end
end

---Call this before a thing changes, so that the hero remembers it as it was.
function Entity:willChange()
    local tile = self:exists() and self:tile()
    if tile then
        tile.level.recollection:keepThings(tile)
    end
end

---What must happen before a thing goes from its tile.
function Entity:leaveTile()
    if self:tile() then
        self:willChange()
        elements.liftFromUnder(self)
    end
end

function Entity:remove()
    if self.keptAt then
        self.isGone = true
        return
    elseif not self.sheet then
        self:leaveTile()
    end
    self:leaveWorld()
    self.run.level.threats[self.handle:serial()] = nil
end

return Entity
