-- Finds the name that someone meant.
local order = require("engine.order")

local spelling = {}

-- Comparing takes time that grows with the product of the lengths.
local LONGEST_COMPARED = 64

---Edits needed to turn one word into the other. Swapping two neighbours counts as one.
---@param a string
---@param b string
---@return integer
function spelling.distance(a, b)
    local left = { a:lower():byte(1, LONGEST_COMPARED) }
    local right = { b:lower():byte(1, LONGEST_COMPARED) }
    local beforeLast, last, costs = {}, {}, {}
    for j = 0, #right do
        costs[j] = j
    end
    for i, letter in ipairs(left) do
        beforeLast, last, costs = last, costs, beforeLast
        costs[0] = i
        for j = 1, #right do
            local change = letter == right[j] and 0 or 1
            costs[j] = math.min(last[j] + 1, costs[j - 1] + 1, last[j - 1] + change)
            if letter == right[j - 1] and left[i - 1] == right[j] then
                costs[j] = math.min(costs[j], beforeLast[j - 2] + 1)
            end
        end
    end
    return costs[#right]
end

---@param word string
---@param names string[]
---@param edits integer
---@return boolean is whether that many edits turn the word into one of the names
function spelling.isNearAny(word, names, edits)
    for _, name in ipairs(names) do
        if math.abs(#word - #name) <= edits and spelling.distance(word, name) <= edits then
            return true
        end
    end
    return false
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
            names[name] = true
        end
    end
    return order.keys(names)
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
