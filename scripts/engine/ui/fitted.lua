---The size at which a sprite fills as much of a square as it can, and keeps its shape.
---@param image Image
---@param side number negative to mirror it
---@return number width
---@return number height
return function(image, side)
    local width, height = spriteSize(image)
    local longer = math.max(width, height)
    return side * (width / longer), math.abs(side) * (height / longer)
end
