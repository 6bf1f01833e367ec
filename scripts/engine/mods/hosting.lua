-- Makes content's functions fit for the rules to call: each runs in its own scope, on faces.
local facade = require("engine.mods.facade")
local scope = require("engine.mods.scope")

local hosting = {}

local shown = facade.shown

-- By wrapper, how many arguments the function inside can see.
local parameterCounts = setmetatable({}, { __mode = "k" })

---@return any ... each argument, shown
local function showAll(...)
    if select("#", ...) > 0 then
        return shown[(...)], showAll(select(2, ...))
    end
end

---A turn makes hundreds of these calls, so the usual shapes do not go through `showAll`.
---No hook has more than two results.
---@param action function
---@param origin Scope
---@param count number its parameters, at most four
---@return function
local function unrolled(action, origin, count)
    local takesA, takesB, takesC, takesD = count >= 1, count >= 2, count >= 3, count >= 4
    return function(a, b, c, d)
        local outer = scope.current
        scope.current = origin
        a, b = takesA and a and shown[a], takesB and b and shown[b]
        c, d = takesC and c and shown[c], takesD and d and shown[d]
        local result, second = action(a, b, c, d)
        scope.current = outer
        if second == nil then
            return result
        end
        return result, second
    end
end

---@param action function
---@return number count how many arguments it can see
local function parametersOf(action)
    local shape = debug.getinfo(action, "u")
    return parameterCounts[action] or shape.isvararg and math.huge or shape.nparams
end

---@param action function
---@param wrapper function passes its arguments on to the action
---@return function wrapper
function hosting.shapedLike(action, wrapper)
    parameterCounts[wrapper] = parametersOf(action)
    return wrapper
end

---@param action function
---@param origin Scope
---@return function hosted
function hosting.host(action, origin)
    local count = parametersOf(action)
    return hosting.shapedLike(
        action,
        count <= 4 and unrolled(action, origin, count)
            or function(...)
                return scope.within(origin, action, showAll(...))
            end
    )
end

---@param actions table<string, function>
---@param origin Scope
---@return table<string, function> hosted
function hosting.hostEach(actions, origin)
    local hosted = {}
    for name, action in pairs(actions) do
        hosted[name] = hosting.host(action, origin)
    end
    return hosted
end

---@param hosted function
---@param position integer
---@return boolean ignores true if the argument there cannot change its answer
function hosting.ignores(hosted, position)
    return (parameterCounts[hosted] or math.huge) < position
end

return hosting
