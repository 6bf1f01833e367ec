local getmetatable, rawequal = getmetatable, rawequal

---@param keys any[] where a type, such as a vector or a colour, keeps its numbers
---@return fun(a: table, b: table): boolean equality for its `__eq`
return function(keys)
    return function(a, b)
        -- Raw, since an `__eq` of a script's would be handed the host's class.
        if not rawequal(getmetatable(a), getmetatable(b)) then
            return false
        end
        for index = 1, #keys do
            local key = keys[index]
            if a[key] ~= b[key] then
                return false
            end
        end
        return true
    end
end
