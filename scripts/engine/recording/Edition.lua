local Capture = require("engine.state.Capture")
local Fault = require("engine.base.Fault")
local blame = require("engine.mods.blame")
local bundle = require("engine.bundle")
local console = require("engine.base.console")
local folders = require("engine.base.folders")
local lists = require("engine.base.lists")
local release = require("engine.base.release")
local sources = require("engine.base.sources")

---The scripts and art of an earlier release, from its zip in assets/editions. They run on today's
---core, with modules and globals of their own, and share only the console and the mods' files.
---@class Edition
---@field release string
---@field globals table
---@field parts table<string, string> as in parts.lua
---@field private root string in the bundle
---@field private modules table<string, any>
---@overload fun(name: string): Edition
local Edition = class()

local FOLDER = "assets/editions"

-- Later releases bring their own list.
local PARTS_OF_THE_FIRST = {
    setup = "host.globals",
    game = "%s.game",
    stage = "%s.view.Stage",
    blame = "lib.blame",
    console = "host.console",
    frame = "lib.frame",
    scope = "lib.scope",
    settings = "interface.settings",
    sources = "lib.sources",
    speaker = "interface.speaker",
    ui = "interface.ui",
}

Edition.FIRST = "0.1.0"

---@return string[] releases all that are frozen
function Edition.all()
    local releases = {}
    for _, name in ipairs(folders.names(FOLDER)) do
        releases[#releases + 1] = name:match("^(.*)%.zip$")
    end
    return releases
end

---@param recording Recording
---@return string? release the edition that it runs on; nil for today's rules
function Edition.of(recording)
    local maker = recording.facts.release or Edition.FIRST
    return maker ~= release and lists.indexOf(Edition.all(), maker) and maker or nil
end

---@param root string
---@param hidden? string matches the paths that the release could not see
---@return table bundle in which scripts/ and assets/ are the edition's
local function bundleAt(root, hidden)
    local own = lists.copy(bundle)
    for _, name in ipairs({ "read", "list", "kind" }) do
        own[name] = function(path)
            if hidden and path:find(hidden) then
                return nil, path .. ": not found"
            end
            return bundle[name](path:find("^mods/") and path or root .. "/" .. path)
        end
    end
    return own
end

---@param root string
---@return table state which names the core that the edition was released with
local function stateAt(root)
    local own = lists.copy(require("engine.state")) --[[@as table]]
    function own.coreChecksum()
        return bundle.read(root .. "/core-checksum")
    end
    return own
end

function Edition:init(name)
    self.release, self.root = name, "editions/" .. name
    local zip = ("%s/editions/%s.zip"):format(bundle.origin(FOLDER), name)
    local mounted, reason = bundle.mount(zip, self.root)
    if not mounted then
        error(Fault(reason --[[@as string]]))
    end
    self.modules = {
        ["engine.bundle"] = bundleAt(self.root, name == Edition.FIRST and "[:\\]" or nil),
        ["engine.state"] = stateAt(self.root),
    }

    local globals = lists.copy(_G) --[[@as table]]
    globals._G, globals.table = globals, lists.copy(table)
    function globals.require(module)
        return self:require(module)
    end
    self.globals = globals

    local parts = name == Edition.FIRST and PARTS_OF_THE_FIRST
        or self:require("engine.recording.parts")
    self.parts, self.modules[parts.console] = parts, console
    self:require(parts.setup)
    local ownSources = self:require(parts.sources)
    ownSources.mount, ownSources.translate = sources.mount, sources.translate
end

---@private
---@param name string
---@return any module
function Edition:loadModule(name)
    if package.preload[name] then
        return (require(name))
    end
    local stem = "scripts/" .. name:gsub("%.", "/")
    for _, path in ipairs({ stem .. ".lua", stem .. "/init.lua" }) do
        local source = bundle.read(self.root .. "/" .. path)
        if source then
            return assert(load(source, "@" .. path, "t", self.globals))() or true
        end
    end
    error(Fault(("the rules of Undercroft %s have no module '%s'"):format(self.release, name)))
end

---@param name string
---@return any module
function Edition:require(name)
    self.modules[name] = self.modules[name] or self:loadModule(name)
    return self.modules[name]
end

---@return integer version of the format in which it keeps a run's state
function Edition:saveVersion()
    return self.parts.saveFile and self:require(self.parts.saveFile).VERSION or 1
end

---@param theirs Fault one of the edition's
---@return Fault
local function asOurs(theirs)
    local fault = Fault(theirs.message, theirs.place)
    fault.traceback, fault.isWarning = theirs.traceback, theirs.isWarning
    return fault
end

---@param succeeded boolean
---@return any ...
local function raisingFailure(succeeded, ...)
    if succeeded then
        return ...
    elseif type(...) == "table" then
        blame.passOn(asOurs(...))
    end
    error(..., 0)
end

---Makes one of the edition's functions raise the faults that today's scripts expect.
---@param action function
---@return function
function Edition:adapt(action)
    local scope, caught = self:require(self.parts.scope), self:require(self.parts.blame).caught
    local outside = {}
    return function(...)
        scope.current = outside -- an error leaves it as it was inside
        return raisingFailure(xpcall(action, caught, ...))
    end
end

---@param name string
---@return Game game whose library is yet to be loaded
function Edition:game(name)
    local theirs = self:require(self.parts.game:format(name))
    local game = {}
    game.name, game.hold, game.edition = name, theirs.hold, self
    for _, verb in ipairs({ "create", "begin", "perform", "decode", "hiddenFacts" }) do
        game[verb] = theirs[verb] and self:adapt(theirs[verb])
    end

    local encode, checksum = self:adapt(theirs.encode), require("engine.state").checksum
    function game.encode(run)
        local bytes, hash = encode(run)
        return bytes, hash or checksum(bytes)
    end
    function game.capture(run)
        local bytes, hash = game.encode(run)
        return Capture({ bytes }, hash)
    end

    local load = self:adapt(theirs.library.load)
    game.library = setmetatable({}, { __index = theirs.library })
    function game.library.load(_, choice)
        return lists.map(load(theirs.library, choice), asOurs)
    end
    return game
end

return Edition
