-- Reads a map that Tiled has saved as JSON: a finite orthogonal one, of tile and object layers.
local Tilesets = require("engine.mods.tiled.Tilesets")
local base64 = require("engine.base.base64")
local documents = require("engine.mods.tiled.documents")
local lists = require("engine.base.lists")
local packing = require("engine.packing")

---A tile or an object on one cell, which counts from 0 at the top left.
---@class TiledMark
---@field column integer
---@field row integer
---@field class? string its own, or else its layer's
---@field layer string the name of that
---@field name? string of an object; it may be empty
---@field properties table<string, any>

---@class TiledMap
---@field width integer
---@field height integer
---@field marks TiledMark[] the lowest layer first

---@class TiledReading: TiledMap
---@field tileWidth number
---@field tileHeight number
---@field tilesets Tilesets

local field, refuse = documents.field, documents.refuse

local LONGEST_SIDE, MOST_MARKS, DEEPEST_GROUP = 150, 100000, 16
local SHAPES_REFUSED = { "polygon", "polyline", "ellipse", "capsule" }

---@param map TiledReading
---@param mark TiledMark
local function add(map, mark)
    if #map.marks == MOST_MARKS then
        refuse("it has more than %d tiles and objects", MOST_MARKS)
    end
    map.marks[#map.marks + 1] = mark
end

---@param layer table
---@param count integer of cells
---@return any[] ids
local function idsIn(layer, count)
    if type(layer.data) == "table" then
        return layer.data
    end
    local compression = field(layer, "compression", "string", "")
    local bytes, reason = base64.decode(field(layer, "data", "string")), nil
    if compression ~= "" and compression ~= "zlib" and compression ~= "gzip" then
        local advice = "in Map Properties, set Tile Layer Format to CSV"
        refuse("the layer '%s' is compressed with %s; %s", layer.name, compression, advice)
    elseif bytes and compression ~= "" then
        bytes, reason = packing.inflate(bytes, 4 * count)
    end
    if not bytes then
        return refuse("the layer '%s' cannot be read: %s", layer.name, reason or "it is not base64")
    end
    local ids = {}
    for index = 1, #bytes // 4 do
        ids[index] = string.unpack("<I4", bytes, 4 * index - 3)
    end
    return ids
end

---@param map TiledReading
---@param layer table
local function readTiles(map, layer)
    local count = map.width * map.height
    local ids, class = idsIn(layer, count), layer.class and documents.classOf(layer)
    if #ids ~= count then
        refuse("the layer '%s' has %d tiles, and the map %d", layer.name, #ids, count)
    end
    for index = 0, count - 1 do
        local tile = map.tilesets:tile(ids[index + 1])
        if tile then
            add(map, {
                column = index % map.width,
                row = index // map.width,
                class = tile.class or class,
                layer = layer.name,
                properties = tile.properties,
            })
        end
    end
end

---@param alignment string such as "bottomleft"
---@return number across from an object's place to its middle, as a share of its width
---@return number down
local function towardMiddle(alignment)
    alignment = alignment == "unspecified" and "bottomleft" or alignment
    local across = alignment:find("left") and 0.5 or alignment:find("right") and -0.5 or 0
    return across, alignment:find("top") and 0.5 or alignment:find("bottom") and -0.5 or 0
end

---@param middle number in cells
---@param size number
---@return integer first
---@return integer last of the cells whose middles are covered; at least the one with this middle
local function spanOf(middle, size)
    local first, last = math.ceil(middle - size / 2 - 0.5), math.ceil(middle + size / 2 - 0.5) - 1
    if first > last then
        return math.floor(middle), math.floor(middle)
    end
    return first, last
end

---A rectangle is on each cell that it covers, and anything else on the cell of its middle.
---@param map TiledReading
---@param object table
---@param alignment? string if it is a tile
---@return integer left
---@return integer right
---@return integer top
---@return integer bottom
local function cellsUnder(map, object, alignment)
    local width, height = field(object, "width", "number", 0), field(object, "height", "number", 0)
    local across, down = towardMiddle(alignment or "topleft")
    local angle = math.rad(field(object, "rotation", "number", 0))
    local cosine, sine = math.cos(angle), math.sin(angle)
    local x = field(object, "x", "number") + across * width * cosine - down * height * sine
    local y = field(object, "y", "number") + across * width * sine + down * height * cosine
    local isArea = not alignment and angle == 0
    local left, right = spanOf(x / map.tileWidth, isArea and width / map.tileWidth or 0)
    return left, right, spanOf(y / map.tileHeight, isArea and height / map.tileHeight or 0)
end

---@param map TiledReading
---@param layer table
---@param object table
local function readObject(map, layer, object)
    local what = ("object %d of the layer '%s'"):format(
        field(object, "id", "integer", 0),
        layer.name
    )
    local shape = lists.find(SHAPES_REFUSED, function(name)
        return object[name]
    end)
    if object.template then
        refuse("%s is from a template; have Tiled detach it", what)
    elseif shape then
        refuse(
            "%s is a shape that is not read (%s); use a point, a rectangle or a tile",
            what,
            shape
        )
    end
    local tile, alignment = map.tilesets:tile(object.gid or 0)
    local left, right, top, bottom = cellsUnder(map, object, alignment)
    if not (left >= 0 and top >= 0 and right < map.width and bottom < map.height) then
        refuse("%s is off the map", what)
    end
    local mark = { layer = layer.name, name = field(object, "name", "string", "") }
    mark.class = documents.classOf(object) or tile and tile.class
    mark.class = mark.class or layer.class and documents.classOf(layer)
    mark.properties = documents.addProperties(object, lists.copy(tile and tile.properties or {}))
    for row = top, bottom do
        for column = left, right do
            mark.column, mark.row = column, row
            add(map, lists.copy(mark))
        end
    end
end

---@param map TiledReading
---@param holder table the map, or a group
---@param depth integer
local function readLayers(map, holder, depth)
    for _, layer in ipairs(field(holder, "layers", "table")) do
        local name, kind = field(layer, "name", "string"), field(layer, "type", "string")
        local across = math.abs(field(layer, "offsetx", "number", 0)) / map.tileWidth
        local down = math.abs(field(layer, "offsety", "number", 0)) / map.tileHeight
        if math.max(across, down) >= 0.5 then
            refuse("the layer '%s' has an offset; set that to 0", name)
        elseif kind == "tilelayer" then
            readTiles(map, layer)
        elseif kind == "objectgroup" then
            for _, object in ipairs(field(layer, "objects", "table")) do
                if not (type(object) == "table" and object.text) then -- text is the author's note
                    readObject(map, layer, object)
                end
            end
        elseif kind == "group" and depth < DEEPEST_GROUP then
            readLayers(map, layer, depth + 1)
        elseif kind == "group" then
            refuse("its groups are more than %d deep", DEEPEST_GROUP)
        else
            refuse("the layer '%s' is of the type %s; only tiles and objects are read", name, kind)
        end
    end
end

---@param path string
---@param mod Mod
---@return TiledMap
local function read(path, mod)
    local document = documents.parse(documents.textOf(path))
    if document.type == "tileset" or not document.layers then
        refuse(document.type == "tileset" and "it is a tileset, not a map" or "it is no map")
    elseif document.orientation ~= "orthogonal" then
        refuse("it is %s; only orthogonal maps are read", field(document, "orientation", "string"))
    elseif document.infinite then
        refuse("it is infinite; in Map Properties, turn Infinite off")
    end
    local map = { width = field(document, "width", "integer"), marks = {} }
    map.height = field(document, "height", "integer")
    map.tileWidth = math.max(1, field(document, "tilewidth", "number"))
    map.tileHeight = math.max(1, field(document, "tileheight", "number"))
    if math.min(map.width, map.height) < 1 or math.max(map.width, map.height) > LONGEST_SIDE then
        refuse("it is %d×%d, and a side may be 1 to %d", map.width, map.height, LONGEST_SIDE)
    end
    map.tilesets = Tilesets(document, function(source)
        local found, complaint = mod:locate((mod:relative(path):match("^.*/") or "") .. source)
        return found or refuse("%s", complaint)
    end)
    readLayers(map, document, 0)
    return map
end

---@param path string in the bundle
---@param mod Mod whose file it is
---@return TiledMap? map
---@return string? flaw
return function(path, mod)
    local wasRead, result = pcall(read, path, mod)
    if wasRead then
        return result
    end
    local refusal = result --[[@as { flaw: string? }|string]]
    return nil, type(refusal) == "table" and refusal.flaw or error(refusal, 0)
end
