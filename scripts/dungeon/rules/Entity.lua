local Tile = require("dungeon.rules.Tile")
local lists = require("lib.lists")
local registry = require("dungeon.rules.registry")

---Anything that can be on a tile. Its fields are state, and content may add its own.
---@class Entity
---@field run GameRunner
---@field kind string the full name of its definition
---@field handle Handle
---@field category string "player", "monster", "item", "thing" or "terrain"
---@field sprite? string shown in place of its definition's
---@field name? string likewise
---@field price? integer shown beside it
---@field threat? Tile[] what it will strike after Dot's next action
---@field [string] any
local Entity = class()

---@param run GameRunner
---@param kind string
---@param obstacle integer
function Entity:init(run, kind, obstacle)
    self.run, self.kind = run, kind
    self.handle = run.world:spawn(obstacle)
    run.entities[self.handle] = self
end

function Entity:__order()
    return "Entity", self.handle:serial()
end

function Entity:__tostring()
    return ("%s %d"):format(self.kind, self.handle:serial())
end

---@return table definition
function Entity:definition()
    return registry:get("entity", self.kind)
end

---@return string name such as "the Pink Slime"
function Entity:theName()
    return "the " .. (self.name or self:definition().name)
end

---@return string[] names its kind, its tags and its category, from most to least particular
function Entity:selectors()
    local names = lists.extend({ self.kind }, self:definition().tags)
    names[#names + 1] = self.category
    return names
end

-- By definition, the set of its selectors.
local selectorSets = setmetatable({}, { __mode = "k" })

---@param kindOrTag string
---@return boolean
function Entity:is(kindOrTag)
    local definition = self:definition()
    local selectors = selectorSets[definition]
    if not selectors then
        selectors = {}
        for _, name in ipairs(self:selectors()) do
            selectors[name] = true
        end
        selectorSets[definition] = selectors
    end
    local entry = registry:resolve("entity", kindOrTag)
    return selectors[entry and entry.id or kindOrTag] == true
end

---@return boolean exists false once it has been removed
function Entity:exists()
    return self.run.world:exists(self.handle)
end

---An error once it has been removed.
---@return Tile tile nil while it is on none
function Entity:tile()
    local x, y = self.run.world:position(self.handle)
    return x and Tile.at(self.run.level, x, y) --[[@as Tile]]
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
    local x, y = self.run.world:position(self.handle)
    return x ~= nil and self.run.world:isLit(x, y)
end

---Marks the tiles that it is about to strike, for Dot to see. The striking is up to its content.
---@param tiles Tile[]? nil to take the marks away
function Entity:threaten(tiles)
    self.threat = tiles and lists.extend({}, tiles)
    if tiles then
        self.run:emit({ type = "threatened", entity = self, tiles = self.threat })
    end
end

function Entity:remove()
    self.run.world:remove(self.handle)
    self.run.entities[self.handle] = nil
end

return Entity
