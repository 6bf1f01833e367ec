-- Finds the name that someone meant.
local spelling = {}

-- Comparing takes time that grows with the product of the lengths.
local LONGEST_COMPARED = 64

---Edits needed to turn one word into the other. Swapping two neighbours counts as one.
---@param a string
---@param b string
---@return integer
function spelling.distance(a, b)
    a, b = a:sub(1, LONGEST_COMPARED):lower(), b:sub(1, LONGEST_COMPARED):lower()
    local costs = {}
    for i = 0, #a do
        costs[i] = { [0] = i }
        for j = 1, #b do
            local cost = j
            if i > 0 then
                local change = a:byte(i) == b:byte(j) and 0 or 1
                cost =
                    math.min(costs[i - 1][j] + 1, costs[i][j - 1] + 1, costs[i - 1][j - 1] + change)
            end
            if i > 1 and j > 1 and a:byte(i) == b:byte(j - 1) and a:byte(i - 1) == b:byte(j) then
                cost = math.min(cost, costs[i - 2][j - 2] + 1)
            end
            costs[i][j] = cost
        end
    end
    return costs[#a][#b]
end

---@param word string
---@param names string[]
---@return string? nearest
---@return number distance
function spelling.nearest(word, names)
    local best, bestDistance = nil, math.huge
    for _, name in ipairs(names) do
        local withoutMod = name:match(":(.*)") or name
        local distance =
            math.min(spelling.distance(word, name), spelling.distance(word, withoutMod))
        if distance < bestDistance then
            best, bestDistance = name, distance
        end
    end
    return best, bestDistance
end

---@param subject table
---@return string[] keys those that are strings, sorted
function spelling.keysOf(subject)
    local names = {}
    for name in next, subject do
        if type(name) == "string" then
            names[#names + 1] = name
        end
    end
    table.sort(names)
    return names
end

---@param what string such as "strategy"
---@param word any
---@param names string[]
---@return string message
function spelling.unknown(what, word, names)
    local message = ("unknown %s '%s'"):format(what, tostring(word))
    local nearest, distance = spelling.nearest(tostring(word), names)
    local isAlike = distance < #tostring(word) * 0.7
    return isAlike and ("%s; did you mean '%s'?"):format(message, nearest) or message
end

return spelling
