local DataFolder = require("codea.project.DataFolder")
local Fault = require("engine.base.Fault")
local Files = require("codea.project.Files")
local blame = require("engine.mods.blame")
local console = require("engine.base.console")
local dialect = require("codea.project.dialect")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local sources = require("engine.base.sources")
local spelling = require("engine.base.spelling")
local storage = require("engine.storage")
local tabs = require("codea.project.tabs")

---One run of a project, from its first tab to its end or restart.
---@class ProjectRun
---@field project Project
---@field dependencies Project[]
---@field options Options
---@field globals table the project's
---@field api ProjectApi
---@field files Files
---@field dataFolder DataFolder
---@field stores DataStore[] those that it has opened
---@field request? "close"|"restart"
---@field lacksCodeaUnit boolean it depends on one that is not beside it
---@field private tabsByChunk table<string, ProjectTab>
---@field private missing string[] the names of dependencies that are not beside it
---@field private warned table<string, boolean>
---@field private warningCount integer
---@overload fun(project: Project, options: Options): ProjectRun
local ProjectRun = class()

-- Projects do in one frame what our games spread over many, such as painting a whole map.
ProjectRun.secondsAllowed = 5

local MOST_WARNINGS = 200

---The API's modules hold one run's state, and the project can change their tables.
---@param run ProjectRun
---@return ProjectApi
local function freshApi(run)
    for _, name in ipairs(spelling.keysOf(package.loaded)) do
        if name:find("^codea%.api") then
            package.loaded[name] = nil
        end
    end
    package.loaded["codea.api.run"] = run
    return (require("codea.api"))
end

---@param path string?
---@param reason string?
---@return string
local function orFault(path, reason)
    return path or error(Fault(reason --[[@as string]]))
end

function ProjectRun:init(project, options)
    self.project, self.options = project, options
    self.globals, self.stores, self.tabsByChunk, self.warned = {}, {}, {}, {}
    self.warningCount = 0

    self.dependencies, self.missing = project:dependencies()
    self.lacksCodeaUnit = lists.indexOf(self.missing, "CodeaUnit") ~= nil
    local projects = lists.extend({ project }, self.dependencies)
    for _, each in ipairs(projects) do
        lists.map(each.warnings, console.note)
    end

    local assets = options.assets and orFault(sources.mount(options.assets))
    self.dataFolder = DataFolder(options.dataDir or orFault(storage.userFolder()), project)
    local function warn(message)
        self:warn(message)
    end
    self.files = Files(projects, self.dataFolder, warn, assets)
    self.api = freshApi(self)
end

---@private
---@param place Place? in a chunk
---@return Place? place in a file
function ProjectRun:placeInFile(place)
    local tab = place and self.tabsByChunk[place.file]
    return place and tab and { file = tab.file, line = place.line }
end

---Tells the user once, with the project's line that led to it.
---@param message string
function ProjectRun:warn(message)
    if not self.warned[message] and self.warningCount < MOST_WARNINGS then
        self.warned[message], self.warningCount = true, self.warningCount + 1
        console.note(
            tostring(Fault("warning: " .. message, self:placeInFile(blame.placeOfCaller())))
        )
    end
end

---A chunk is named for its tab, as in Codea, but the user is told of the file.
---@param fault Fault
---@return Fault
function ProjectRun:located(fault)
    local chunk, line, rest = fault.message:match("^([^\n]-):(%d+): (.*)")
    local place = chunk and self:placeInFile({ file = chunk, line = math.tointeger(line) or 0 })
    local located = Fault(place and rest or fault.message, place or self:placeInFile(fault.place))
    located.traceback = {}
    for _, step in ipairs(fault.traceback or {}) do
        if not step:find("^scripts/") then
            table.insert(located.traceback, (step:gsub(" in callback$", "")))
        end
    end
    return located
end

---Tells standard error what else may help to explain a fault.
---@param fault Fault
function ProjectRun:explain(fault)
    for _, step in ipairs(fault.traceback or {}) do
        console.note("  from " .. step)
    end
    for _, name in ipairs(self.missing) do
        if name ~= "CodeaUnit" then
            console.note(("  The project depends on '%s', which is not beside it."):format(name))
        end
    end
end

---Calls something that may run the project's code, within the limits of time and memory.
---@param action function
---@return Fault? fault
function ProjectRun:try(action, ...)
    local usual = guard.secondsAllowed
    guard.secondsAllowed = self.secondsAllowed
    local succeeded, fault = guard.try(action, ...)
    guard.secondsAllowed = usual
    if succeeded then
        return nil
    end
    local located = self:located(fault)
    if not located.place then
        located.message = self.project.path .. ": " .. located.message
    end
    return located
end

---Calls one of the project's global functions, if it has it.
---@param name string
function ProjectRun:call(name, ...)
    local callback = rawget(self.globals, name)
    if type(callback) == "function" then
        callback(...)
    end
end

---@param tab ProjectTab
---@param owner Project
---@return any result
function ProjectRun:runTab(tab, owner)
    local name = owner == self.project and tab.name or owner.name .. "/" .. tab.name
    name = name:sub(-50) -- Lua shortens a longer one in its messages
    self.tabsByChunk[name] = tab
    local source = ("\n"):rep(tab.linesBefore) .. tab.source
    local chunk, complaint = dialect.load(source, "@" .. name, self.globals)
    return (chunk or error(complaint, 0))()
end

---Runs the tabs and then `setup`.
---@return Fault? fault
function ProjectRun:start()
    if self.lacksCodeaUnit then
        self.api.codeaUnit.install()
    end
    for _, owner in ipairs(lists.extend(lists.copy(self.dependencies), { self.project })) do
        for _, tab in ipairs(owner.tabs) do
            local isRun = owner == self.project or not tabs.isMain(tab)
            local fault = isRun and self:try(self.runTab, self, tab, owner)
            if fault then
                return fault
            end
        end
    end
    return self:try(self.call, self, "setup")
end

---The data folder may be inside the project's, and what is saved there is no edit.
---@return integer fingerprint of the files that it was made from
function ProjectRun:fingerprint()
    local sum = self.options.assets and storage.fingerprint(self.options.assets) or 0
    local saved = (storage.resolve(self.dataFolder.shared) or "") .. "/"
    for _, project in ipairs(lists.extend({ self.project }, self.dependencies)) do
        local path = storage.resolve(project.path) or project.path
        local names = storage.list(path)
        sum = sum + (names and 0 or storage.fingerprint(path))
        for _, name in ipairs(names or {}) do
            local child = path .. "/" .. name
            if not name:find("^%.") and saved:sub(1, #child + 1) ~= child .. "/" then
                sum = sum + storage.fingerprint(child)
            end
        end
    end
    return sum
end

---Writes the data that the project has changed.
function ProjectRun:save()
    for _, store in ipairs(self.stores) do
        local reason = store:save()
        if reason then
            console.fault(reason)
        end
    end
end

function ProjectRun:finish()
    self.api.speakers.stopAll()
    self:save()
end

return ProjectRun
