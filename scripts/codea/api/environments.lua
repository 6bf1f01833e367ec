-- `setfenv`, `module` and the harmless part of `debug`. They see only the project's functions.
local check = require("codea.api.check")
local run = require("codea.api.run")

local globals = run.globals

local DEEPEST_TRACEBACK = 20

---@param subject any a function, or a level of the stack as the API's caller counts it
---@return debuginfo? info nil unless it is the project's
local function describe(subject)
    if type(subject) ~= "function" then
        subject = math.max(check.whole(subject or 1, 1, "getinfo"), 0) + 2
    end
    local info = debug.getinfo(subject, "Slfnu")
    return info and info.what ~= "C" and not info.source:find("^@scripts/") and info or nil
end

---@param info debuginfo?
---@return integer? index
---@return any environment
local function findEnvironment(info)
    for index = 1, info and info.nups or 0 do
        ---@cast info debuginfo
        local name, value = debug.getupvalue(info.func, index)
        if name == "_ENV" then
            return index, value
        end
    end
end

function globals.getfenv(subject)
    return select(2, findEnvironment(describe(subject))) or globals
end

---@param info debuginfo?
---@param environment any
local function setEnvironment(info, environment)
    local index = findEnvironment(info)
    if info and index then
        debug.upvaluejoin(info.func, index, function()
            return environment
        end, 1)
    end
end

function globals.setfenv(subject, environment)
    local info = describe(subject)
    setEnvironment(info, environment)
    return info and info.func
end

function globals.module(name, ...)
    local holder = globals
    for part in check.text(name, 1, "module"):gmatch("[^.]+") do
        holder[part] = holder[part] or {}
        holder = holder[part]
    end
    holder._M, holder._NAME, globals.package.loaded[name] = holder, name, holder
    setEnvironment(describe(1), holder)
    for _, option in ipairs({ ... }) do
        option(holder)
    end
end

function globals.package.seeall(module)
    setmetatable(module, { __index = globals })
end

-- Old projects call `sethook` to lift Codea's limit on instructions.
globals.debug = { sethook = function() end }

function globals.debug.getinfo(subject)
    local info = describe(subject)
    if info then
        info.source = info.short_src
    end
    return info
end

function globals.debug.traceback(message)
    local lines = { message ~= nil and tostring(message) or nil }
    table.insert(lines, "stack traceback:")
    for level = 1, DEEPEST_TRACEBACK do
        local info = describe(level)
        lines[#lines + 1] = info
            and ("\t%s:%d: in %s"):format(info.short_src, info.currentline, info.name or "?")
    end
    return table.concat(lines, "\n")
end
