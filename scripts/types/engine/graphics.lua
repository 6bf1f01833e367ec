---@meta engine.graphics

---A sprite, rasterised at the size shown.
---@class Image

---@class Tileset
---@field floors Image[] 1 to 16; each cell keeps to one
---@field wall Image rock with floor to its south
---@field rock Image
---@field thinWallAcross Image centred on an edge that runs east to west
---@field thinWallAlong Image

---@class MapPlacement
---@field x number the lower left corner of cell (0, 0)
---@field y number
---@field cellSize number
---@field remembered color

---@class TileView: MapPlacement
---@field lightX number in cells
---@field lightY number
---@field near color
---@field far color

---@class PlanView: MapPlacement
---@field lit color
---@field wall color

local graphics = {}

---@param bytes string an SVG or a PNG, of up to 1 MiB
---@return Image? image
---@return string? reason
function graphics.newImage(bytes) end

---Draws all of the seen map that is on screen, lit.
---@param world World
---@param tileset Tileset
---@param view TileView
function graphics.drawTiles(world, tileset, view) end

---Draws the seen map in flat colours, cut to a frame.
---@param world World
---@param frame { x: number, y: number, width: number, height: number }
---@param view PlanView
function graphics.drawPlan(world, frame, view) end

---@param x integer in pixels, from the bottom left
---@param y integer
---@return integer r
---@return integer g
---@return integer b
function graphics.readPixel(x, y) end

return graphics
