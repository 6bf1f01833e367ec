-- Checks on what content passes in, so that a slip is caught on the line that made it.
local expect = {}

---@param value any
---@param what string
---@param least? integer
---@return integer value a whole float, such as 4 / 2, becomes an integer
function expect.whole(value, what, least)
    local whole = type(value) == "number" and math.tointeger(value)
    if not whole or whole < (least or math.mininteger) then
        local bound = least and (", %d or more"):format(least) or ""
        local given = type(value) == "number" and tostring(value) or type(value)
        error(("%s must be a whole number%s, not %s"):format(what, bound, given), 0)
    end
    return whole
end

return expect
