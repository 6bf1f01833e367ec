local check = require("codea.api.check")
local colors = require("codea.api.color")
local vectors = require("codea.api.vectors")

---@alias MeshAttribute "position"|"texCoord"|"color"|"normal"

---A mesh's vertices, laid out as the painter reads them.
---@class MeshData
---@field numbers number[] x, y, u, v and a packed colour for each
---@field counts table<MeshAttribute, integer> how many vertices have been given each
---@field texture any as the project gave it
---@field private depths table<integer, number> kept only to be read back, as are the normals
---@field private normals table<integer, table>
---@field private fill? integer the colour of them all, while they have none of their own
---@overload fun(): MeshData
local MeshData = class()

local STRIDE, WHITE = 5, colors.WHITE

function MeshData:init()
    self.numbers, self.depths, self.normals = {}, {}, {}
    self.counts = { position = 0, texCoord = 0, color = 0, normal = 0 }
end

---@param attribute MeshAttribute
---@param count integer
function MeshData:resize(attribute, count)
    local numbers = self.numbers
    for at = #numbers + 1, count * STRIDE do
        numbers[at] = at % STRIDE == 0 and WHITE or 0
    end
    if attribute == "color" and self.fill then
        self:colorAll(WHITE)
    end
    self.counts[attribute] = math.max(count, 0)
end

---@param packed integer
function MeshData:colorAll(packed)
    local numbers = self.numbers
    for at = STRIDE, #numbers, STRIDE do
        numbers[at] = packed
    end
    self.fill = nil
end

---@param packed integer
function MeshData:useFill(packed)
    if self.counts.color == 0 then
        self:colorAll(packed)
        self.fill = packed
    end
end

---@param attribute MeshAttribute
---@param index integer within its count
---@param first any a vector or a colour, or its first number
function MeshData:set(attribute, index, first, ...)
    local numbers, at = self.numbers, (index - 1) * STRIDE
    if attribute == "color" then
        numbers[at + STRIDE] = colors.pack("color", first, ...)
        return
    end
    local x, y, z = first, ...
    if type(first) == "table" then
        x, y, z = first.x, first.y, first.z
    end
    x, y, z = check.four(attribute, 2, x, y, z or 0, 0)
    if not check.areFinite(x, y, 0, 0) then
        x, y = 0, 0
    end
    if attribute == "position" then
        numbers[at + 1], numbers[at + 2], self.depths[index] = x, y, z ~= 0 and z or nil
    elseif attribute == "texCoord" then
        numbers[at + 3], numbers[at + 4] = x, y
    else
        self.normals[index] = vectors.vec3(x, y, z)
    end
end

---@param attribute MeshAttribute
---@param index integer within its count
---@return table
function MeshData:get(attribute, index)
    local numbers, at = self.numbers, (index - 1) * STRIDE
    if attribute == "color" then
        return colors.new(colors.unpack(numbers[at + STRIDE] --[[@as integer]]))
    elseif attribute == "position" then
        return vectors.vec3(numbers[at + 1], numbers[at + 2], self.depths[index])
    elseif attribute == "texCoord" then
        return vectors.vec2(numbers[at + 3], numbers[at + 4])
    end
    return self.normals[index] or vectors.vec3()
end

---@param attribute MeshAttribute
---@param values table?
function MeshData:setAll(attribute, values)
    self:resize(attribute, #(values or {}))
    for index = 1, self.counts[attribute] do
        self:set(attribute, index, (values or {})[index])
    end
end

---@param attribute MeshAttribute
---@return table[]
function MeshData:getAll(attribute)
    local values = {}
    for index = 1, self.counts[attribute] do
        values[index] = self:get(attribute, index)
    end
    return values
end

---Sets a pair of numbers in a rectangle's six vertices: its top left, bottom left and bottom
---right, then its top left, bottom right and top right.
---@param rectangle integer
---@param offset integer 1 for positions and 3 for texture coordinates
---@param x number of its centre
---@param y number
---@param rightX number from its centre to the middle of its right side
---@param rightY number
---@param upX number to the middle of its top
---@param upY number
function MeshData:setCorners(rectangle, offset, x, y, rightX, rightY, upX, upY)
    if not (check.areFinite(x, y, rightX, rightY) and check.areFinite(upX, upY, 0, 0)) then
        x, y, rightX, rightY, upX, upY = 0, 0, 0, 0, 0, 0
    end
    local numbers, at = self.numbers, (rectangle - 1) * 6 * STRIDE + offset
    numbers[at], numbers[at + 1] = x - rightX + upX, y - rightY + upY
    numbers[at + 5], numbers[at + 6] = x - rightX - upX, y - rightY - upY
    numbers[at + 10], numbers[at + 11] = x + rightX - upX, y + rightY - upY
    numbers[at + 15], numbers[at + 16] = numbers[at], numbers[at + 1]
    numbers[at + 20], numbers[at + 21] = numbers[at + 10], numbers[at + 11]
    numbers[at + 25], numbers[at + 26] = x + rightX + upX, y + rightY + upY
end

---@param rectangle integer
---@param packed integer
function MeshData:colorRectangle(rectangle, packed)
    local numbers, last = self.numbers, rectangle * 6 * STRIDE
    for at = last - 5 * STRIDE, last, STRIDE do
        numbers[at] = packed
    end
end

return MeshData
