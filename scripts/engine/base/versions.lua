local versions = {}

---@param version string
---@return number[]
local function numbersIn(version)
    local numbers = {}
    for digits in version:gmatch("%d+") do
        table.insert(numbers, tonumber(digits))
    end
    return numbers
end

---Only their numbers count, one after another: "1.9" is before "1.10", and "v2" equals "2.0".
---@param version string
---@param other string
---@return boolean
function versions.isBefore(version, other)
    local ours, theirs = numbersIn(version), numbersIn(other)
    for index = 1, math.max(#ours, #theirs) do
        if (ours[index] or 0) ~= (theirs[index] or 0) then
            return (ours[index] or 0) < (theirs[index] or 0)
        end
    end
    return false
end

return versions
