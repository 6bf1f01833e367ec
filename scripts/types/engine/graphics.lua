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

---@class TileView: MapPlacement
---@field lightX number in cells
---@field lightY number
---@field near color
---@field far color
---@field remembered color

---@class LightSource
---@field x number in cells
---@field y number
---@field radius number
---@field color color its alpha is its strength

---@class LightView: MapPlacement
---@field lamp LightSource the viewer's own, which nothing in view is hidden from
---@field inView color where no source reaches
---@field remembered color

---@class PlanView: MapPlacement
---@field lit color
---@field remembered color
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

---Draws the seen floor and rock that is on screen, unlit, for `drawLight` to follow.
---@param world World
---@param tileset Tileset
---@param view MapPlacement
function graphics.drawGround(world, tileset, view) end

---Multiplies what has been drawn by smooth light, which stops at walls and falls only on cells in
---view. What is unseen fades to black. Returns the light on the cells on screen, as 0xRRGGBB by y
---and then x.
---@param world World
---@param view LightView
---@param sources LightSource[]
---@return integer[][] shades
function graphics.drawLight(world, view, sources) end

---Draws one cell of a pool, centred and tinted: the image, cut to a shore where the pool ends.
---@param image Image
---@param x number
---@param y number
---@param size number
---@param joins integer a bit for each of the nine cells in the pool, by rows from the north-west
---@param isMirrored boolean
function graphics.drawPool(image, x, y, size, joins, isMirrored) end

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
