-- Lua's own globals. Unlike a mod, a project has loose globals, `pairs` in any order and weak
-- tables. Like one, it reaches no file, process, bytecode or table of the host's.
local check = require("codea.api.check")
local dialect = require("codea.project.dialect")
local lists = require("engine.base.lists")
local run = require("codea.api.run")
local sandbox = require("engine.mods.sandbox")
local texts = require("engine.base.texts")

local globals, natives = run.globals, check.natives
local type, rawget, rawMetatable = type, rawget, debug.getmetatable

local SHARED = "assert error ipairs next rawequal rawget rawlen rawset select tonumber tostring"
local FROM_SANDBOX = "pcall xpcall coroutine math string table utf8"

for name in SHARED:gmatch("%a+") do
    globals[name] = _G[name]
end
local ofMod = sandbox.newGlobals({})
for name in FROM_SANDBOX:gmatch("%w+") do
    globals[name] = ofMod[name]
end
globals._G, globals._VERSION = globals, _VERSION
globals.coroutine.running, globals.coroutine.isyieldable = coroutine.running, coroutine.isyieldable
globals.coroutine.close = coroutine.close
globals.os = { clock = os.clock, date = os.date, difftime = os.difftime, time = os.time }

function globals.os.setlocale()
    return "C"
end

function globals.type(value)
    local kind = type(value)
    return kind == "table" and natives[rawMetatable(value)] and "userdata" or kind
end

function globals.typeof(value)
    return check.kind(value) or type(value)
end

function globals.pairs(subject)
    local metatable = rawMetatable(subject)
    local custom = metatable and rawget(metatable, "__pairs")
    if custom then
        return custom(subject)
    elseif type(subject) ~= "table" then
        check.refuse(subject, 1, "pairs", "table")
    end
    return next, subject, nil
end

-- The real one is the host's too.
local stringMetatable = { __index = globals.string }

function globals.getmetatable(subject)
    return type(subject) == "string" and stringMetatable or getmetatable(subject)
end

---A finaliser cannot be interrupted, so Lua is not shown it, and never calls it.
function globals.setmetatable(subject, metatable)
    if type(subject) ~= "table" then
        check.refuse(subject, 1, "setmetatable", "table")
    end
    local finaliser = type(metatable) == "table" and rawget(metatable, "__gc") or nil
    if finaliser == nil then
        return setmetatable(subject, metatable)
    end
    rawset(metatable, "__gc", nil)
    setmetatable(subject, metatable)
    rawset(metatable, "__gc", finaliser)
    return subject
end

---The collector is the host's too, so it cannot be stopped or tuned.
function globals.collectgarbage(option)
    if option == nil or option == "collect" or option == "count" or option == "step" then
        return collectgarbage(option)
    end
    return option == "isrunning" or 0
end

---@param reader fun(): string?
---@return string
local function gather(reader)
    local pieces = {}
    repeat
        local piece = reader()
        pieces[#pieces + 1] = piece
    until piece == nil or piece == ""
    return table.concat(pieces)
end

function globals.load(source, name, _mode, environment)
    source = type(source) == "function" and gather(source) or check.text(source, 1, "load")
    -- A name that starts with @ would pass for a file's.
    name = check.text(name or source, 2, "load"):gsub("^@", "=")
    return dialect.load(texts.unmarked(source), name, environment or globals)
end

function globals.loadstring(source, name)
    return globals.load(source, name)
end

local loaded = {}
globals.package = { loaded = loaded, preload = {}, path = "", cpath = "" }

---@param name string
---@return any
local function runModule(name)
    local preloader = globals.package.preload[name]
    if preloader then
        return preloader(name)
    end
    for _, owner in ipairs(lists.extend({ run.project }, run.dependencies)) do
        for _, tab in ipairs(owner.tabs) do
            if tab.name == name then
                return run:runTab(tab, owner)
            end
        end
    end
    local file = run.files:find(("/Project/%s.lua"):format(name:gsub("%.", "/")))[1]
    local source = file and file.shipped[1] and run.files.read(file)
    if not source then
        error(("module '%s' not found among the project's files"):format(name), 0)
    end
    local tab = { name = name, source = texts.unmarked(source), file = file.shipped[1] }
    tab.linesBefore = 0
    return run:runTab(tab, run.project)
end

function globals.require(module)
    local name = check.text(check.kind(module) and module.name or module, 1, "require")
    name = name:gsub("%.lua$", "")
    if loaded[name] == nil then
        loaded[name] = runModule(name) or loaded[name] or true
    end
    return loaded[name]
end

for name in ("_G coroutine math os string table utf8"):gmatch("%S+") do
    loaded[name] = globals[name]
end
