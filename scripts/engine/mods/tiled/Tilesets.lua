local documents = require("engine.mods.tiled.documents")
local lists = require("engine.base.lists")

---@class TiledTile
---@field class? string
---@field properties table<string, any>

---@class TiledTileset
---@field first integer the global id of its first tile
---@field alignment string of its tiles as objects
---@field tiles table<integer, TiledTile> by local id, those that it says something of

---A map's tilesets, whether they are in it or in files of their own.
---@class Tilesets
---@field private sets TiledTileset[] the last first
---@overload fun(map: table, locate: fun(source: string): string): Tilesets
local Tilesets = class()

local field = documents.field

-- The rest of a global id says how the tile is flipped.
local ID_BITS = 0x0fffffff
local PLAIN = { properties = {} }
local ENTITIES = { amp = "&", lt = "<", gt = ">", quot = '"', apos = "'" }

---@param tag string what is between an XML element's brackets
---@return table<string, string> attributes
local function attributesOf(tag)
    local attributes = {}
    for name, value in tag:gmatch('%s(%a+)="([^"]*)"') do
        attributes[name] = value:gsub("&(%a+);", ENTITIES)
    end
    return attributes
end

---@param attributes table<string, string> a property's
---@return table property as JSON has it
local function propertyOf(attributes)
    local property = lists.copy(attributes) --[[@as table<string, any>]]
    local kind = attributes.type
    if kind == "bool" then
        property.value = attributes.value == "true"
    elseif kind == "int" or kind == "float" then
        property.value = tonumber(attributes.value)
    end
    return property
end

---Tiled saves a tileset as XML unless it is told otherwise, even for a map that is JSON.
---@param text string
---@return table tileset as JSON has it
local function fromXml(text)
    if not text:sub(-100):find("</tileset>%s*$") and not text:find("<tileset[^<>]*/>%s*$") then
        documents.refuse("it is cut short, or is no tileset")
    end
    local tileset, tile = { tiles = {} }, nil
    for name, tag in text:gmatch("<(/?%a+)([^<>]*)>") do
        local attributes = attributesOf(tag)
        if name == "tileset" then
            tileset.objectalignment = attributes.objectalignment
        elseif name == "tile" then
            tile = { id = tonumber(attributes.id), type = attributes.class or attributes.type }
            tile.properties = {}
            table.insert(tileset.tiles, tile)
            tile = not tag:find("/$") and tile or nil
        elseif name == "property" and tile then
            table.insert(tile.properties, propertyOf(attributes))
        elseif name == "/tile" or name == "objectgroup" then
            tile = nil
        end
    end
    return tileset
end

---@param given table
---@return table<integer, TiledTile>
local function tilesOf(given)
    local tiles = {}
    for _, tile in ipairs(field(given, "tiles", "table", {})) do
        tiles[field(tile, "id", "integer")] =
            { class = documents.classOf(tile), properties = documents.addProperties(tile, {}) }
    end
    return tiles
end

---@param source string
---@param locate fun(source: string): string
---@return table tileset
local function readApart(source, locate)
    local wasRead, result = pcall(function()
        local text = documents.textOf(locate(source))
        return text:find("^%s*<") and fromXml(text) or documents.parse(text)
    end)
    if not wasRead and type(result) == "table" and result.flaw then
        documents.refuse("its tileset %s: %s", source, result.flaw)
    end
    return wasRead and result or error(result, 0)
end

function Tilesets:init(map, locate)
    self.sets = lists.map(field(map, "tilesets", "table"), function(given)
        local first, source =
            field(given, "firstgid", "integer"), field(given, "source", "string", "")
        given = source ~= "" and readApart(source, locate) or given
        local alignment = field(given, "objectalignment", "string", "unspecified")
        return { first = first, alignment = alignment, tiles = tilesOf(given) }
    end)
    table.sort(self.sets, function(a, b)
        return a.first > b.first
    end)
end

---@param id any a global one
---@return TiledTile? tile nil for an empty cell
---@return string? alignment
function Tilesets:tile(id)
    id = (math.type(id) == "integer" and id or documents.refuse("a tile's id is damaged")) & ID_BITS
    for index = 1, id > 0 and #self.sets or 0 do
        local set = self.sets[index]
        if set.first <= id then
            return set.tiles[id - set.first] or PLAIN, set.alignment
        end
    end
    return id > 0 and documents.refuse("no tileset has the tile %d", id) or nil
end

return Tilesets
