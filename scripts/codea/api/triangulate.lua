-- Cuts a polygon into triangles, by clipping its ears.
local check = require("codea.api.check")
local run = require("codea.api.run")
local vectors = require("codea.api.vectors")

---@param a number[]
---@param b number[]
---@param c number[]
---@return number turn twice the triangle's area; negative if it runs clockwise
local function turnOf(a, b, c)
    return (b[1] - a[1]) * (c[2] - a[2]) - (b[2] - a[2]) * (c[1] - a[1])
end

---@param corners number[][] anticlockwise
---@param a number[]
---@param b number[]
---@param c number[]
---@return boolean
local function isEar(corners, a, b, c)
    if turnOf(a, b, c) < 0 then
        return false
    end
    for _, other in ipairs(corners) do
        local isInside = turnOf(a, b, other) >= 0
            and turnOf(b, c, other) >= 0
            and turnOf(c, a, other) >= 0
        if isInside and other ~= a and other ~= b and other ~= c and turnOf(a, b, c) > 0 then
            return false
        end
    end
    return true
end

---@param points any
---@return number[][] corners
local function anticlockwise(points)
    if type(points) ~= "table" then
        check.refuse(points, 1, "triangulate", "table")
    end
    local corners, reversed, area = {}, {}, 0
    for index, point in ipairs(points) do
        corners[index] = vectors.vec2(point.x, point.y)
        area = area + turnOf(corners[1], corners[index - 1] or corners[1], corners[index])
    end
    for index = #corners, 1, -1 do
        reversed[#reversed + 1] = corners[index]
    end
    return area >= 0 and corners or reversed
end

function run.globals.triangulate(points)
    local corners, triangles = anticlockwise(points), {}
    local index, misses = 1, 0
    -- A polygon that crosses itself runs out of ears, and is left unfinished.
    while #corners >= 3 and misses < #corners do
        local count = #corners
        index = (index - 1) % count + 1
        local a, b, c = corners[(index - 2) % count + 1], corners[index], corners[index % count + 1]
        if isEar(corners, a, b, c) then
            for _, corner in ipairs({ a, b, c }) do
                triangles[#triangles + 1] = vectors.vec2(corner[1], corner[2])
            end
            table.remove(corners, index)
            misses = 0
        else
            index, misses = index + 1, misses + 1
        end
    end
    return triangles
end
