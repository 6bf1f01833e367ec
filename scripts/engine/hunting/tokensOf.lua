-- Splits Lua that is known to compile into tokens, without its comments.

---@class Token
---@field text string
---@field line integer
---@field last integer the position of its last byte
---@field quoted? string what a short string holds, as it is written

---@param source string
---@param position integer
---@return integer? last the end of the long bracket that opens there
local function endOfLongBracket(source, position)
    local level = source:match("^%[(=*)%[", position)
    return level and select(2, source:find("]" .. level .. "]", position, true))
end

---@param source string
---@param position integer of the opening quote
---@return integer last
local function endOfString(source, position)
    local quote = source:sub(position, position)
    local last = assert(source:find("[\\" .. quote .. "]", position + 1))
    while source:sub(last, last) ~= quote do
        last = assert(source:find("[\\" .. quote .. "]", last + 2))
    end
    return last
end

---@param source string
---@param position integer
---@return integer last
---@return "comment"|"string"? sort
local function endOfToken(source, position)
    if source:find("^%-%-", position) then
        local lineEnd = select(2, source:find("[^\n]*", position))
        return endOfLongBracket(source, position + 2) or lineEnd, "comment"
    elseif source:find("^[\"']", position) then
        return endOfString(source, position), "string"
    end
    return select(2, source:find("^[%w_]+", position))
        or endOfLongBracket(source, position)
        or position
end

---@param source string whose lines end in newlines
---@return Token[]
return function(source)
    local tokens, line = {}, 1
    local position = source:find("%S")
    local newline = source:find("\n", 1, true)
    while position do
        while newline and newline < position do
            line, newline = line + 1, source:find("\n", newline + 1, true)
        end
        local last, sort = endOfToken(source, position)
        if sort ~= "comment" then
            local text = source:sub(position, last)
            local quoted = sort == "string" and text:sub(2, -2) or nil
            tokens[#tokens + 1] = { text = text, line = line, last = last, quoted = quoted }
        end
        position = source:find("%S", last + 1)
    end
    return tokens
end
