---What lies between two neighbouring tiles. A kind of connection is a subclass, and an
---instance's fields are state. Only `cross` may roll dice or change anything.
---@class Connection
---@field id string the kind's full name
---@field from Tile the side that it was placed from
---@field to Tile
---@field words? Words
local Connection = class()

Connection.name = "passage"
Connection.description = ""
---The text map's symbol, or false for none.
---@type string|false
Connection.glyph = false
---The kind of item that opens it, or false.
---@type string|false
Connection.needs = false
---Whether opening it uses that item up.
Connection.spends = false
---Whether it can be crossed only from `from` to `to`.
Connection.oneWay = false
---Whether its answers change only when one of its own fields is set.
Connection.isSelfContained = false

function Connection:init(from, to)
    self.from, self.to = from, to
end

---@param kind any a registered subclass
---@param from Tile
---@param to Tile
---@return Connection
function Connection.between(kind, from, to)
    local connection = setmetatable({ from = from, to = to }, kind)
    if kind.init ~= Connection.init then
        connection:init(from, to)
    end
    return connection
end

---@param field "name"|"description"
---@return string template its own, or else its kind's
function Connection:wording(field)
    return self.words and self.words[field] or self[field]
end

---Whether the mover could cross from that side. Routes are planned by this.
---@param _mover Mover
---@param _from Tile
---@return boolean allowed
---@return string? reason
function Connection:allows(_mover, _from)
    return true
end

---A real attempt to cross.
---@param mover Creature
---@param from Tile
---@param _random Random
---@return boolean crossed
---@return string? reason
function Connection:cross(mover, from, _random)
    return self:allows(mover, from)
end

---@return boolean passesLight
function Connection:isClear()
    return true
end

---@return boolean looksLikeWall
function Connection:isHidden()
    return false
end

---@return string? sprite
function Connection:sprite()
    return nil
end

---@param stem string
---@return string sprite the stem with "_h" in a wall that runs east to west, or else "_v"
function Connection:facing(stem)
    return stem .. (self.from.x == self.to.x and "_h" or "_v")
end

return Connection
