-- Confidence intervals, for results that depend on the seed.
local intervals = {}

---@class Estimate
---@field value number
---@field low number
---@field high number

local RISK, HALVINGS = 0.05, 50

---Abramowitz and Stegun's 26.2.23, which is within 0.0005.
---@param comparisons? integer how many intervals must all hold together, 19 times in 20
---@return number deviations of the normal distribution
local function deviationsFor(comparisons)
    local t = math.sqrt(-2 * math.log(RISK / 2 / (comparisons or 1)))
    local above = 2.515517 + 0.802853 * t + 0.010328 * t ^ 2
    return t - above / (1 + 1.432788 * t + 0.189269 * t ^ 2 + 0.001308 * t ^ 3)
end

---Their 26.7.5, to three terms.
---@param freedom integer
---@return number deviations of Student's distribution
local function studentDeviations(freedom)
    local z = deviationsFor()
    return z
        + (z ^ 3 + z) / (4 * freedom)
        + (5 * z ^ 5 + 16 * z ^ 3 + 3 * z) / (96 * freedom ^ 2)
        + (3 * z ^ 7 + 19 * z ^ 5 + 17 * z ^ 3 - 15 * z) / (384 * freedom ^ 3)
end

---Wilson's interval.
---@param hits integer
---@param count integer at least 1
---@return Estimate
function intervals.ofShare(hits, count)
    local z, share = deviationsFor(), hits / count
    local middle = (hits + z ^ 2 / 2) / (count + z ^ 2)
    local reach = z * math.sqrt(count * share * (1 - share) + z ^ 2 / 4) / (count + z ^ 2)
    return { value = share, low = math.max(0, middle - reach), high = math.min(1, middle + reach) }
end

---@param inside number
---@param outside number
---@param isInside fun(point: number): boolean
---@return number edge
local function edgeBetween(inside, outside, isInside)
    for _ = 1, HALVINGS do
        local middle = (inside + outside) / 2
        if isInside(middle) then
            inside = middle
        else
            outside = middle
        end
    end
    return inside
end

---Tango's score interval, which holds even where few pairs differ, or none.
---@param gained integer pairs in which it happened only the second time
---@param lost integer those in which it happened only the first time
---@param count integer of all the pairs, at least 1
---@param comparisons? integer how many such intervals must all hold together
---@return Estimate change in the share of times that it happens
function intervals.ofPairedShares(gained, lost, count, comparisons)
    local z, value = deviationsFor(comparisons), (gained - lost) / count
    local function isPlausible(change)
        -- The likeliest chance of a loss, were this the true change, is a root of a quadratic.
        local b = (2 * count - gained + lost) * change - gained - lost
        local c = -lost * change * (1 - change)
        local loss = (math.sqrt(math.max(0, b ^ 2 - 8 * count * c)) - b) / (4 * count)
        local variance = count * (2 * loss + change * (1 - change))
        return (gained - lost - count * change) ^ 2 <= z ^ 2 * variance
    end
    local low, high = edgeBetween(value, -1, isPlausible), edgeBetween(value, 1, isPlausible)
    return { value = value, low = low, high = high }
end

---Student's interval is too narrow where most pairs are the same and a few are far apart. So the
---spread is reckoned as if two more pairs had differed by as much as they could, one each way.
---@param changes number[] one for each pair, and at least one
---@param largest number that a change could be, either way
---@return Estimate mean
function intervals.ofPairedMeans(changes, largest)
    local count, total, squares = #changes, 0, 2 * largest ^ 2
    for _, change in ipairs(changes) do
        total = total + change
    end
    local mean = total / count
    for _, change in ipairs(changes) do
        squares = squares + (change - mean) ^ 2
    end
    local reach = count > 1 and studentDeviations(count - 1) * math.sqrt(squares) / count
        or math.huge
    return {
        value = mean,
        low = math.max(-largest, mean - reach),
        high = math.min(largest, mean + reach),
    }
end

return intervals
