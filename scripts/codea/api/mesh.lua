-- Flat meshes, and their buffers.
local MeshData = require("codea.api.MeshData")
local check = require("codea.api.check")
local colors = require("codea.api.color")
local images = require("codea.api.image")
local pen = require("codea.api.pen")
local run = require("codea.api.run")
local unsupported = require("codea.api.unsupported")

local Mesh, Buffer = {}, {}
check.natives[Mesh], check.natives[Buffer] = "mesh", "buffer"

local LISTS =
    { vertices = "position", texCoords = "texCoord", colors = "color", normals = "normal" }
local ACCESSORS = { vertex = "position", texCoord = "texCoord", color = "color", normal = "normal" }

---@type table<table, MeshData> by mesh or buffer
local owned = setmetatable({}, { __mode = "k" })
local attributes = setmetatable({}, { __mode = "k" })

---@param mesh any
---@param name string
---@return MeshData
local function dataOf(mesh, name)
    return owned[mesh] or check.refuse(mesh, 1, name, "mesh")
end

---@param data MeshData
---@param attribute MeshAttribute
---@param index any
---@return integer index
local function reach(data, attribute, index)
    local count = math.max(data.counts[attribute], data.counts.position)
    index = check.whole(index, 1, attribute)
    if index < 1 or index > count then
        error(("there is no vertex %d in a mesh of %d"):format(index, count), 0)
    elseif index > data.counts[attribute] then
        data:resize(attribute, count)
    end
    return index
end

function Mesh:__index(field)
    local data = owned[self]
    if LISTS[field] then
        return data:getAll(LISTS[field])
    elseif field == "size" then
        return data.counts.position
    elseif field == "texture" then
        return data.texture
    end
    return field == "valid" or Mesh[field]
end

function Mesh:__newindex(field, value)
    if LISTS[field] then
        owned[self]:setAll(LISTS[field], value)
    elseif field == "texture" then
        owned[self].texture = value and images.toDraw(value, "texture") and value
    elseif field == "shader" and value ~= nil then
        unsupported.refuse("shaders", "mesh.shader")
    else
        rawset(self, field, value)
    end
end

for name, attribute in pairs(ACCESSORS) do
    Mesh[name] = function(mesh, index, ...)
        local data = dataOf(mesh, name)
        if ... == nil then
            return data:get(attribute, reach(data, attribute, index))
        end
        data:set(attribute, reach(data, attribute, index), ...)
    end
end

function Mesh:resize(count)
    local data = dataOf(self, "resize")
    count = check.whole(count, 1, "resize")
    for attribute, present in pairs(data.counts) do
        data:resize(attribute, (present > 0 or attribute == "position") and count or 0)
    end
end

function Mesh:clear()
    Mesh.resize(self, 0)
end

function Mesh:setColors(...)
    local data = dataOf(self, "setColors")
    data:resize("color", data.counts.position)
    data:colorAll(colors.pack("setColors", ...))
end

---@param data MeshData
---@param index any
---@param name string
---@return integer? index nil if there is no such rectangle, which Codea lets pass
local function rectangleAt(data, index, name)
    index = check.whole(index, 1, name)
    return index >= 1 and index <= data.counts.position // 6 and index or nil
end

function Mesh:setRect(index, x, y, width, height, radians)
    local data = dataOf(self, "setRect")
    index = rectangleAt(data, index, "setRect")
    x, y, width, height = check.four("setRect", 2, x, y, width, height)
    radians = check.number(radians or 0, 6, "setRect")
    if index then
        local cosine, sine = math.cos(radians) / 2, math.sin(radians) / 2
        data:setCorners(
            index,
            1,
            x,
            y,
            width * cosine,
            width * sine,
            -height * sine,
            height * cosine
        )
    end
end

function Mesh:setRectTex(index, s, t, width, height)
    local data = dataOf(self, "setRectTex")
    index = rectangleAt(data, index, "setRectTex")
    s, t, width, height = check.four("setRectTex", 2, s, t, width, height)
    if index then
        data:setCorners(index, 3, s + width / 2, t + height / 2, width / 2, 0, 0, height / 2)
    end
end

function Mesh:setRectColor(index, ...)
    local data = dataOf(self, "setRectColor")
    index = rectangleAt(data, index, "setRectColor")
    if index then
        reach(data, "color", index * 6)
        data:colorRectangle(index, colors.pack("setRectColor", ...))
    end
end

function Mesh:addRect(...)
    local data = dataOf(self, "addRect")
    local index = (data.counts.position + 5) // 6 + 1
    data:resize("position", index * 6)
    data:resize("texCoord", index * 6)
    data:resize("color", index * 6)
    data:setCorners(index, 3, 0.5, 0.5, 0.5, 0, 0, 0.5)
    data:colorRectangle(index, colors.WHITE)
    Mesh.setRect(self, index, ...)
    return index
end

function Mesh:draw()
    local data = dataOf(self, "draw")
    local texture = data.texture and images.toDraw(data.texture, "texture").bitmap
    data:useFill(pen.style.fill)
    pen.ready():triangles(data.numbers, data.counts.position // 3, texture or nil)
end

function Mesh:buffer(name)
    if not dataOf(self, "buffer").counts[name] then
        unsupported.refuse("shaders", ("the buffer '%s'"):format(name))
    end
    local buffer = setmetatable({}, Buffer)
    owned[buffer], attributes[buffer] = owned[self], name
    return buffer
end

function Buffer:__len()
    return owned[self].counts[attributes[self]]
end

function Buffer:__index(key)
    if type(key) ~= "number" then
        return (key == "length" or key == "size") and #self or Buffer[key]
    end
    return key >= 1 and key <= #self and owned[self]:get(attributes[self], math.floor(key)) or nil
end

function Buffer:__newindex(key, value)
    local index = check.whole(key, 2, "buffer")
    if index > #self then
        Buffer.resize(self, index)
    end
    owned[self]:set(attributes[self], reach(owned[self], attributes[self], index), value)
end

function Buffer:resize(count)
    dataOf(self, "resize"):resize(attributes[self], check.whole(count, 1, "resize"))
end

function Buffer:clear()
    Buffer.resize(self, 0)
end

function Buffer:get()
    return dataOf(self, "get"):getAll(attributes[self])
end

function Buffer:set(values)
    dataOf(self, "set"):setAll(attributes[self], values)
end

function run.globals.mesh()
    local mesh = setmetatable({}, Mesh)
    owned[mesh] = MeshData()
    return mesh
end
