-- Makes words fit a width, in the font that is set.
local squeeze = {}

---@param words string
---@param width number
---@param ending string
---@return string start the longest that fits with that ending, and at least one letter
local function startOf(words, width, ending)
    local start = ""
    for letter in words:gmatch(".[\128-\191]*") do
        if start ~= "" and textSize(start .. letter .. ending) > width then
            break
        end
        start = start .. letter
    end
    return start
end

---@param words string
---@param width number
---@return string words cut short with an ellipsis, if they are too wide
function squeeze.cut(words, width)
    return textSize(words) > width and startOf(words, width, "…") .. "…" or words
end

---Text wraps only at spaces, so this breaks any word that is wider than a line, such as a path.
---@param words string
---@param width number
---@return string
function squeeze.breakWords(words, width)
    local function broken(word)
        local lines = {}
        while textSize(word) > width and word ~= "" do
            table.insert(lines, startOf(word, width, ""))
            word = word:sub(#lines[#lines] + 1)
        end
        lines[#lines + 1] = word ~= "" and word or nil
        return table.concat(lines, "\n")
    end
    return (words:gsub("[^ \n]+", broken))
end

return squeeze
