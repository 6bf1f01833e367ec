---@param keysByMeaning table<string, string[]>
---@return table<string, string> meanings by key
return function(keysByMeaning)
    local meanings = {}
    for meaning, names in pairs(keysByMeaning) do
        for _, name in ipairs(names) do
            meanings[name] = meaning
        end
    end
    return meanings
end
