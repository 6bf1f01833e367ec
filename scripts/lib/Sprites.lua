local Fault = require("lib.Fault")
local bundle = require("engine.bundle")
local console = require("host.console")
local folders = require("lib.folders")
local graphics = require("engine.graphics")
local spelling = require("lib.spelling")

---Sprites by name: a file's name without its folder or ".svg". Each loads when first drawn.
---@class Sprites
---@field private paths table<string, string>
---@field private images table<string, Image>
---@overload fun(folder: string): Sprites
local Sprites = class()

function Sprites:init(folder)
    self.paths, self.images = {}, {}
    for _, path in ipairs(folders.filesBelow(folder, ".svg")) do
        self.paths[path:match("([^/]*)%.svg$")] = path
    end
end

---@param name string
---@return Image? image
---@return Fault? fault
function Sprites:load(name)
    local path = self.paths[name]
    if not path then
        return nil, Fault(spelling.unknown("sprite", name, spelling.keysOf(self.paths)))
    end
    local image, reason = graphics.newImage(bundle.read(path) or "")
    return image, reason and Fault(reason, { file = path, line = 1 })
end

---One that cannot be had is reported, and shown as a bright placeholder.
---@param name string
---@return Image
function Sprites:get(name)
    if not self.images[name] then
        local image, fault = self:load(name)
        if fault then
            console.fault(fault)
        end
        self.images[name] = image or assert(self:load("missing"))
    end
    return self.images[name]
end

return Sprites
