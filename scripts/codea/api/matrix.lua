-- The 4×4 `matrix`. Elements 13 to 15 are its translation, and `a * b` applies `a` first.
local check = require("codea.api.check")
local run = require("codea.api.run")

local Matrix = { __name = "matrix" }
Matrix.__index, check.natives[Matrix] = Matrix, "matrix"

local matrices = {}

---@param element fun(row: integer, column: integer, index: integer): number from 1
---@return table
local function build(element)
    local matrix = {}
    for index = 1, 16 do
        matrix[index] = element((index - 1) // 4 + 1, (index - 1) % 4 + 1, index) + 0.0
    end
    return setmetatable(matrix, Matrix)
end

---From 16 numbers, or else the identity.
---@return table
function matrices.new(...)
    local given = { ... }
    return build(function(row, column, index)
        return #given == 16 and check.number(given[index], index, "matrix")
            or (row == column and 1 or 0)
    end)
end

---@param value any
---@param name string
---@return number[]
function matrices.check(value, name)
    return getmetatable(value) == Matrix and value or check.refuse(value, 1, name, "matrix")
end

---@return table
function matrices.rotation(degrees, x, y, z)
    if x == nil then
        x, y, z = 0, 0, 1
    end
    degrees, x, y, z = check.four("rotate", 1, degrees, x, y or 0, z or 0)
    local length, radians = math.sqrt(x * x + y * y + z * z), math.rad(degrees)
    local axis = { x / length, y / length, z / length }
    local cosine, sine = math.cos(radians), math.sin(radians)
    return build(function(row, column)
        if row == 4 or column == 4 then
            return row == column and 1 or 0
        end
        local along = axis[row] * axis[column] * (1 - cosine)
        if row == column then
            return along + cosine
        end
        return along + axis[6 - row - column] * (column == row % 3 + 1 and sine or -sine)
    end)
end

---@param matrix table
---@param vector table a point, unless it has a fourth part
---@return table
local function transformed(matrix, vector)
    local result = {}
    for column = 1, #vector do
        result[column] = vector[1] * matrix[column]
            + vector[2] * matrix[4 + column]
            + (rawget(vector, 3) or 0) * matrix[8 + column]
            + (rawget(vector, 4) or 1) * matrix[12 + column]
    end
    return setmetatable(result, getmetatable(vector))
end

function Matrix.__mul(a, b)
    if type(a) == "number" then
        a, b = b, a
    end
    if (check.kind(b) or ""):find("^vec") then
        return transformed(a, b)
    end
    return build(function(row, column, index)
        if type(b) == "number" then
            return a[index] * b
        end
        local sum = 0
        for step = 1, 4 do
            sum = sum + a[4 * (row - 1) + step] * b[4 * (step - 1) + column]
        end
        return sum
    end)
end

function Matrix:__div(divisor)
    return self * (1 / divisor)
end

function Matrix:__unm()
    return self * -1
end

function Matrix:__add(other)
    return build(function(_, _, index)
        return self[index] + other[index]
    end)
end

function Matrix:__sub(other)
    return self + -other
end

function Matrix:__eq(other)
    for index = 1, 16 do
        if rawget(self, index) ~= rawget(other, index) then
            return false
        end
    end
    return true
end

function Matrix:__tostring()
    return ("(%f, %f, %f, %f)"):rep(4, "\n"):format(table.unpack(self, 1, 16))
end

function Matrix:translate(x, y, z)
    return matrices.new(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y or 0, z or 0, 1) * self
end

function Matrix:scale(x, y, z)
    z = z or y and 1 or x
    return matrices.new(x, 0, 0, 0, 0, y or x, 0, 0, 0, 0, z, 0, 0, 0, 0, 1) * self
end

function Matrix:rotate(...)
    return matrices.rotation(...) * self
end

function Matrix:transpose()
    return build(function(row, column)
        return self[4 * (column - 1) + row]
    end)
end

---@param matrix table
---@param row integer
---@param column integer
---@return number
local function cofactor(matrix, row, column)
    local kept = {}
    for index = 0, 15 do
        if index // 4 + 1 ~= row and index % 4 + 1 ~= column then
            kept[#kept + 1] = matrix[index + 1]
        end
    end
    local a, b, c, d, e, f, g, h, i = table.unpack(kept)
    local minor = a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)
    return (row + column) % 2 == 0 and minor or -minor
end

function Matrix:determinant()
    local sum = 0
    for column = 1, 4 do
        sum = sum + self[column] * cofactor(self, 1, column)
    end
    return sum
end

function Matrix:inverse()
    local determinant = Matrix.determinant(self)
    return build(function(row, column)
        return cofactor(self, column, row) / determinant
    end)
end

run.globals.matrix = matrices.new

return matrices
