-- `image`, sprites and `setContext`.
local Files = require("codea.project.Files")
local assets = require("codea.api.assets")
local check = require("codea.api.check")
local colors = require("codea.api.color")
local lists = require("engine.base.lists")
local makeRoom = require("codea.api.makeRoom")
local paint = require("engine.paint")
local pen = require("codea.api.pen")
local pictures = require("codea.api.pictures")
local run = require("codea.api.run")
local screen = require("codea.api.screen")
local unsupported = require("codea.api.unsupported")

local images = {}

local globals, number, whole = run.globals, check.number, check.whole

local Image = { __name = "image" }
Image.__index, check.natives[Image] = Image, "image"

local LARGEST_SIDE = 8192
local CORNER, CORNERS, CENTER, RADIUS = 0, 1, 2, 3

---@type table<table, Surface>
local surfaces = setmetatable({}, { __mode = "k" })

---@param surface Surface
---@return table image
local function wrap(surface)
    makeRoom()
    local image = { width = surface.width, height = surface.height, premultiplied = false }
    image.rawWidth, image.rawHeight = surface.bitmap:size()
    surfaces[image] = surface
    return setmetatable(image, Image)
end

---@param image any
---@param name string
---@return Surface
local function surfaceOf(image, name)
    return surfaces[image] or check.refuse(image, 1, name, "image")
end

---@param source any an image, a key or "Pack:Name"
---@param name string the function that was given it
---@return Surface
function images.toDraw(source, name)
    if source == unsupported.CAMERA then
        unsupported.refuse("the camera", name .. "(CAMERA)")
    elseif source == nil and assets.lastMissing then
        return pictures.shown(assets.lastMissing) -- most likely a file that its author kept
    end
    return surfaces[source] or pictures.shown(assets.pathOf(source, name))
end

---@param surface Surface
---@return table image of its own
function images.copyOf(surface)
    local copy = surface.bitmap:copy(0, 0, surface.bitmap:size())
    local width, height = surface.width, surface.height
    return wrap({ bitmap = copy, width = width, height = height, scale = surface.scale })
end

function globals.image(width, height)
    if width == nil then
        width, height = 0, 0
    elseif height == nil and type(width) == "string" and width ~= unsupported.CAMERA then
        local bitmap = paint.decode(width)
        return bitmap and wrap(pictures.surfaceOf(bitmap, 1))
    elseif height == nil and not tonumber(width) then
        return images.copyOf(images.toDraw(width, "image"))
    end
    width, height = whole(width, 1, "image"), whole(height, 2, "image")
    if math.min(width, height) < 0 or math.max(width, height) > LARGEST_SIDE then
        error(("an image may have 0 to %d pixels a side"):format(LARGEST_SIDE), 0)
    end
    local bitmap = paint.newBitmap(math.max(width, 1), math.max(height, 1), false)
    return wrap({ bitmap = bitmap, width = width, height = height, scale = 1 })
end

---@param surface Surface
---@param scale number pixels to one of the units of x and y
---@return integer? x of the first pixel there, from 0; nil outside the image
---@return integer y
local function pixelAt(surface, scale, x, y, name)
    x, y = (number(x, 1, name) // 1 - 1) * scale // 1, (number(y, 2, name) // 1 - 1) * scale // 1
    local width, height = surface.width * surface.scale, surface.height * surface.scale
    return x >= 0 and x + 1 <= width and y >= 0 and y + 1 <= height and x or nil, y
end

---@param surface Surface
---@param scale number
local function get(surface, scale, x, y)
    local column, row = pixelAt(surface, scale, x, y, "get")
    if not column then
        local message = "(%s, %s) is outside an image of %d by %d"
        error(message:format(x, y, surface.width, surface.height), 0)
    end
    return colors.unpack(surface.bitmap:get(column, row))
end

---@param surface Surface
---@param scale number
local function set(surface, scale, x, y, ...)
    local column, row = pixelAt(surface, scale, x, y, "set")
    local packed, bitmap = colors.pack("set", ...), surface.bitmap
    if column and scale <= 1 then
        bitmap:set(column, row, packed)
    elseif column then
        local width, height = bitmap:size()
        for up = row, math.min(row + scale, height) - 1 do
            for across = column, math.min(column + scale, width) - 1 do
                bitmap:set(across, up, packed)
            end
        end
    end
end

function Image:get(x, y)
    local surface = surfaceOf(self, "get")
    return get(surface, surface.scale, x, y)
end

function Image:set(...)
    local surface = surfaceOf(self, "set")
    set(surface, surface.scale, ...)
end

function Image:rawGet(x, y)
    return get(surfaceOf(self, "rawGet"), 1, x, y)
end

function Image:rawSet(...)
    set(surfaceOf(self, "rawSet"), 1, ...)
end

function Image:copy(x, y, width, height)
    local surface = surfaceOf(self, "copy")
    if x == nil then
        return images.copyOf(surface)
    end
    x, y = whole(x, 1, "copy") - 1, whole(y, 2, "copy") - 1
    local right = math.min(x + whole(width, 3, "copy"), surface.width)
    local top = math.min(y + whole(height, 4, "copy"), surface.height)
    x, y = math.max(x, 0), math.max(y, 0)
    if right <= x or top <= y then
        error("the part to copy lies outside the image", 0)
    end
    local scale = surface.scale
    width, height = right - x, top - y
    local function pixels(points)
        return math.floor(points * scale)
    end
    local bitmap = surface.bitmap:copy(
        pixels(x),
        pixels(y),
        math.max(1, pixels(width)),
        math.max(1, pixels(height))
    )
    return wrap({ bitmap = bitmap, width = width, height = height, scale = scale })
end

function Image:__tostring()
    return ("Image: width = %s, height = %s"):format(self.width, self.height)
end

function globals.setContext(image)
    pen.aimAt(image and surfaceOf(image, "setContext") or screen)
    if image then
        image.premultiplied = true
    end
end

function globals.sprite(...)
    if select("#", ...) == 0 then
        return
    end
    local source, x, y, width, height = ...
    local surface, style = images.toDraw(source, "sprite"), pen.style
    local mode = style.spriteMode
    if type(x) == "table" then
        x, y, width, height = x.x, x.y, y, width
    end
    if width == nil then
        width, height = surface.width, surface.height
        mode = mode == RADIUS and CENTER or mode == CORNERS and CORNER or mode
    end
    height = height or check.number(width, 4, "sprite") * surface.height / surface.width
    x, y, width, height = pen.box(mode, check.four("sprite", 2, x or 0, y or 0, width, height))
    if check.areFinite(x, y, width, height) then
        pen.ready():picture(surface.bitmap, x, y, width, height, style.tint)
    end
end

function globals.spriteSize(source)
    local surface = images.toDraw(source, "spriteSize")
    return surface.width, surface.height
end

local wasRead = {}

-- Such a project may be asking whether it has yet made a picture, and must be told no.
local savesImages = lists.find(run.project.tabs, function(tab)
    return tab.source:find("saveImage", 1, true)
end)

function globals.readImage(source)
    if source == nil then
        return nil
    end
    local path = assets.pathOf(source, "readImage")
    -- Some projects read a picture in every frame, so one that is read twice is kept.
    local surface = not wasRead[path] and pictures.read(path)
    if surface then
        wasRead[path] = true
        return wrap(surface)
    elseif wasRead[path] or path:find("^/Packs/") or assets.isInPack(path) and not savesImages then
        return images.copyOf(pictures.shown(path))
    end
    assets.lastMissing = path
    return nil
end

function globals.saveImage(source, image)
    local surface = image ~= nil
        and (surfaces[image] or check.refuse(image, 2, "saveImage", "image"))
    local path = assets.savingPath(source, "png", "saveImage")
    local stem, extension = Files.stem(path), path:match("%.[^.]*$")
    local plain, dense = stem .. extension, stem .. "@2x" .. extension
    local isDense = surface and surface.scale == 2
    assert(run.files:write(isDense and dense or plain, surface and surface.bitmap:encode() or nil))
    assert(run.files:write(isDense and plain or dense, nil))
    pictures.forget()
    wasRead = {}
end

return images
