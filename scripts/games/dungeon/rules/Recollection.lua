local Words = require("engine.state.Words")
local lists = require("engine.base.lists")
local plain = require("engine.state.plain")
local scope = require("engine.mods.scope")

---How a passage looked. It answers what the screen asks of a Connection.
---@class RecalledPassage: Connection
---@field picture? string
---@field looksLikeWall boolean
local RecalledPassage = class()
plain.register("RecalledPassage", RecalledPassage)

function RecalledPassage:init(passage)
    self.id, self.from, self.to = passage.id, passage.from, passage.to
    self.needs, self.looksLikeWall = passage.needs, not not passage:isHidden()
    self.picture, self.glyph = not self.looksLikeWall and passage:sprite() or nil, passage.glyph
    self.words = Words()
    self.words.name, self.words.description =
        passage:wording("name"), passage:wording("description")
end

function RecalledPassage:wording(field)
    return self.words[field]
end

function RecalledPassage:isHidden()
    return self.looksLikeWall
end

function RecalledPassage:sprite()
    return self.picture
end

---What the hero last saw of a level, wherever that is no longer true. Whatever is about to change
---tells it first, so a level on which nothing happens out of her sight costs nothing to remember.
---The core does the same for elements and thin walls.
---@class Recollection
---@field things table<Tile, Thing[]> likenesses of what was there
---@field passages table<integer, RecalledPassage> by edge
---@overload fun(): Recollection
local Recollection = class()
plain.register("Recollection", Recollection)

function Recollection:init()
    self.things, self.passages = {}, {}
end

---@generic T: table
---@param original T?
---@return T?
local function copyOf(original)
    return original and setmetatable(lists.copy(original), getmetatable(original))
end

---@param thing Entity
---@return Entity likeness which stays as it is, and does not exist
local function likenessOf(thing)
    local likeness = assert(copyOf(thing))
    for _, part in ipairs({ "words", scope.SHIPPED, scope.MODS }) do
        likeness[part] = copyOf(thing[part])
    end
    likeness.keptAt = thing:tile()
    return likeness
end

---Call this before a thing on the tile comes, goes or changes.
---@param tile Tile
function Recollection:keepThings(tile)
    if not self.things[tile] and tile:isSeen() and not tile:isLit() then
        self.things[tile] = lists.map(tile:things(), likenessOf)
    end
end

---Call this before the connection changes or is replaced.
---@param edge integer
---@param connection Connection
function Recollection:keepPassage(edge, connection)
    local from, to = connection.from, connection.to
    if
        not (self.passages[edge] or from:isLit() or to:isLit()) and (from:isSeen() or to:isSeen())
    then
        self.passages[edge] = RecalledPassage(connection)
    end
end

---Drops whatever she can now see for herself.
function Recollection:update()
    for tile in next, self.things do
        if tile:isLit() then
            self.things[tile] = nil
        end
    end
    for edge, passage in next, self.passages do
        if passage.from:isLit() or passage.to:isLit() then
            self.passages[edge] = nil
        end
    end
end

return Recollection
