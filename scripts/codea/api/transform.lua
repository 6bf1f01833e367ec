-- The matrices. They are flat, with a depth that only orders what is drawn.
local check = require("codea.api.check")
local matrices = require("codea.api.matrix")
local pen = require("codea.api.pen")
local run = require("codea.api.run")
local unsupported = require("codea.api.unsupported")

local globals, number = run.globals, check.number

---@param matrix any
---@param name string
---@return Affine
local function flattened(matrix, name)
    local m = matrices.check(matrix, name)
    if m[4] ~= 0 or m[8] ~= 0 or m[12] ~= 0 then
        unsupported.refuse("3D", name .. " with a perspective")
    end
    return { m[1], m[2], m[5], m[6], m[13], m[14], m[15] }
end

---@param affine Affine
---@return table matrix
local function expanded(affine)
    local xx, yx, xy, yy, x0, y0, depth = table.unpack(affine)
    return matrices.new(xx, yx, 0, 0, xy, yy, 0, 0, 0, 0, 1, 0, x0, y0, depth, 1)
end

local function translate(x, y, z)
    if type(x) == "table" then
        x, y, z = x.x, x.y, x.z
    end
    x, y, z = check.four("translate", 1, x, y or 0, z or 0, 0)
    local m = pen.model
    local xx, yx, xy, yy = m[1], m[2], m[3], m[4]
    pen.model = { xx, yx, xy, yy, m[5] + xx * x + xy * y, m[6] + yx * x + yy * y, m[7] + z }
end

function globals.translate(...)
    if select("#", ...) > 0 then
        translate(...)
    end
end

function globals.zLevel(depth)
    translate(0, 0, number(depth or 0, 1, "zLevel"))
end

function globals.scale(x, y)
    if type(x) == "table" then
        x, y = x.x, x.y
    end
    x = number(x or 1, 1, "scale")
    y = number(y or x, 2, "scale")
    local m = pen.model
    pen.model = { m[1] * x, m[2] * x, m[3] * y, m[4] * y, m[5], m[6], m[7] }
end

function globals.rotate(degrees, x, y, z)
    degrees = number(degrees or 0, 1, "rotate")
    if z and (x ~= 0 or y ~= 0 or z ~= 1) then
        local turn = flattened(matrices.rotation(degrees, x, y, z), "rotate")
        pen.model = pen.compose(pen.model, turn)
    elseif degrees % 360 ~= 0 then
        local cosine, sine = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
        pen.model = pen.compose(pen.model, { cosine, sine, -sine, cosine, 0, 0, 0 })
    end
end

function globals.pushMatrix()
    local models = pen.models
    if #models == pen.DEEPEST_STACK then
        error(("%d matrices are pushed; is a popMatrix missing?"):format(#models), 0)
    end
    models[#models + 1] = pen.model
end

function globals.popMatrix()
    pen.model = table.remove(pen.models) or pen.model
end

function globals.resetMatrix()
    pen.model = pen.IDENTITY
end

function globals.applyMatrix(matrix)
    pen.model = pen.compose(pen.model, flattened(matrix, "applyMatrix"))
end

---@return Affine
local function orthographic(left, right, bottom, top)
    left, right, bottom, top = check.four("ortho", 1, left, right, bottom, top)
    local width, height = right - left, top - bottom
    return { 2 / width, 0, 0, 2 / height, -(right + left) / width, -(top + bottom) / height, 0 }
end

function globals.ortho(...)
    pen.projection = select("#", ...) >= 4 and orthographic(...) or nil
    pen.invalidate()
end

for name in ("modelMatrix viewMatrix projectionMatrix"):gmatch("%a+") do
    local which = name:match("%l+")
    globals[name] = function(matrix)
        if matrix == nil then
            local affine = pen[which] --[[@as Affine?]]
            return expanded(affine or orthographic(0, pen.target.width, 0, pen.target.height))
        end
        pen[which] = flattened(matrix, name)
        pen.invalidate()
    end
end

function globals.clip(...)
    pen.clip = nil
    if select("#", ...) >= 4 then
        local box = { check.four("clip", 1, ...) }
        pen.clip = check.areFinite(table.unpack(box)) and box or nil
    end
    pen.invalidate()
end

function globals.noClip()
    pen.clip = nil
    pen.invalidate()
end
