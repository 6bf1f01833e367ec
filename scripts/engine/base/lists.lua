-- A list ends at its first nil, as for `ipairs`, whose call for each item a turn cannot afford.
local lists = {}

local ENDLESS = math.maxinteger

---@generic T
---@param list T[]
---@param wanted fun(item: T): any
---@return T[]
function lists.filter(list, wanted)
    local kept = {}
    for index = 1, ENDLESS do
        local item = list[index]
        if item == nil then
            break
        elseif wanted(item) then
            kept[#kept + 1] = item
        end
    end
    return kept
end

---@generic T, U
---@param list T[]
---@param convert fun(item: T): U
---@return U[]
function lists.map(list, convert)
    local converted = {}
    for index = 1, ENDLESS do
        local item = list[index]
        if item == nil then
            break
        end
        converted[index] = convert(item)
    end
    return converted
end

---@generic T
---@param list T[]
---@param wanted fun(item: T): any
---@return T?
function lists.find(list, wanted)
    for index = 1, ENDLESS do
        local item = list[index]
        if item == nil then
            return
        elseif wanted(item) then
            return item
        end
    end
end

---@param list any[]
---@param item any
---@return integer?
function lists.indexOf(list, item)
    for index = 1, ENDLESS do
        local other = list[index]
        if other == nil then
            return
        elseif other == item then
            return index
        end
    end
end

---The first of the items with the lowest score.
---@generic T
---@param list T[]
---@param score fun(item: T): number
---@return T?
function lists.least(list, score)
    local best, bestScore = nil, math.huge
    for _, item in ipairs(list) do
        local itemScore = score(item)
        if best == nil or itemScore < bestScore then
            best, bestScore = item, itemScore
        end
    end
    return best
end

---@generic T
---@param list T[]
---@param more T[]
---@return T[] list with `more` added at its end
function lists.extend(list, more)
    return table.move(more, 1, #more, #list + 1, list)
end

---@generic T: table
---@param source T
---@return T copy one level deep, with no metatable
function lists.copy(source)
    local copy = {}
    local isView = rawget(debug.getmetatable(source) or {}, "__pairs")
    for key, value in isView and pairs(source) or next, source do
        copy[key] = value
    end
    return copy
end

return lists
