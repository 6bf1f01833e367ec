---A colour's channels, from (grey), (grey, a), (r, g, b) or (r, g, b, a).
---@param r any
---@param g? any
---@param b? any
---@param a? any
---@return any r
---@return any g
---@return any b
---@return any a
return function(r, g, b, a)
    if b then
        return r, g, b, a or 255
    end
    return r, r, r, g or 255
end
