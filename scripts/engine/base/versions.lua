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

---@alias VersionBound { sign: string, version: string }

-- By sign, whether it admits what is earlier, the same and later.
local SIGNS = {
    [">="] = { false, true, true },
    [">"] = { false, false, true },
    ["<="] = { true, true, false },
    ["<"] = { true, false, false },
    ["="] = { false, true, false },
    ["=="] = { false, true, false },
}

---@param text string such as ">= 1.2, < 2", or empty for any version
---@return VersionBound[]? bounds nil if it has some other form
function versions.parseBounds(text)
    local bounds = {}
    local rest = text:gsub("([<>=]+)%s*(v?%d[%w.-]*)", function(sign, version)
        table.insert(bounds, { sign = sign, version = version })
        return SIGNS[sign] and ""
    end)
    return not rest:find("[^%s,]") and bounds or nil
end

---@param version string
---@param bounds VersionBound[]
---@return boolean
function versions.isWithin(version, bounds)
    for _, bound in ipairs(bounds) do
        local isEarlier = versions.isBefore(version, bound.version)
        local side = isEarlier and 1 or versions.isBefore(bound.version, version) and 3 or 2
        if not SIGNS[bound.sign][side] then
            return false
        end
    end
    return true
end

return versions
