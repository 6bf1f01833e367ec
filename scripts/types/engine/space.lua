---@meta engine.space

---A moving circle. Its fields may come from its class. No number may be beyond 1e12.
---@class SpaceBody
---@field x number its centre at the start of the step
---@field y number
---@field radius number
---@field dx? number its movement during the step, at most 4 times round a wrapped space; default 0
---@field dy? number
---@field layers? integer 32 bits; default 1
---@field mask? integer the layers that it pairs with, if their masks agree; default 0xFFFFFFFF

---Working memory for finding collisions. It is not state, and cannot be saved.
---@class Space
local Space = {}

---Finds the bodies that touch during a step, sorted by first and then second.
---@param bodies SpaceBody[] up to 1,000,000, making up to 1,000,000 pairs
---@param found number[] gets first, second and time (0 to 1) at 3n-2, 3n-1 and 3n; the rest stays
---@return integer count
function Space:findPairs(bodies, found) end

---The bodies of the last `findPairs` whose circles ended the step within range of the point.
---@param x number
---@param y number
---@param range number
---@return integer[] indices a new list, ascending
function Space:near(x, y, range) end

local space = {}

---With a size it wraps. With none it is an endless plane.
---@param width? number
---@param height? number
---@return Space
function space.new(width, height) end

return space
