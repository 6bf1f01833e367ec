local Entity = require("games.dungeon.rules.Entity")
local plain = require("engine.state.plain")

---@class Loot
---@field kind string
---@field amount? integer

---An entity that takes no turns: furniture, terrain, or an item lying on the floor.
---@class Thing: Entity
---@field amount? integer
---@field holds? Loot[]
---@overload fun(run: GameRunner, entry: Entry): Thing
local Thing = class(Entity)
plain.register("Thing", Thing)

---@param run GameRunner
---@param entry Entry
function Thing:init(run, entry)
    Entity.init(self, run, entry.id)
    self.category = entry.kind
end

---@return boolean
function Thing:isSolid()
    return self:definition().obstacle == "solid"
end

---@param player Player
---@return boolean attracts whether exploring should go to it
function Thing:attracts(player)
    local attracts = self:definition().attracts
    if type(attracts) == "function" then
        return attracts(self, player)
    end
    return attracts or self.category == "item"
end

return Thing
