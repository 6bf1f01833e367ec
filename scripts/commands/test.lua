-- `undercroft test`: LuaUnit on the real bindings, and a Codea project's CodeaUnit.
local Fault = require("engine.base.Fault")
local ModShelf = require("engine.mods.ModShelf")
local Project = require("codea.project.Project")
local TestFile = require("commands.TestFile")
local console = require("engine.base.console")
local games = require("engine.mods.games")
local guard = require("engine.mods.guard")
local jobs = require("engine.host.jobs")
local junit = require("commands.junit")
local lists = require("engine.base.lists")
local modTests = require("commands.modTests")
local recordingTests = require("commands.recordingTests")
local storage = require("engine.storage")
local testFiles = require("commands.testFiles")

---The tests that could be loaded, and the faults of what could not.
---@class Gathering
---@field files TestFile[]
---@field faults Fault[]
---@field recordings KeptRecording[]
---@field private luaunit table
---@field private testless { path: string, isHelper: fun(): any }[]
---@overload fun(luaunit: table): Gathering
local Gathering = class()

function Gathering:init(luaunit)
    self.luaunit, self.files, self.faults, self.testless = luaunit, {}, {}, {}
    self.recordings = {}
end

---@param fault Fault
function Gathering:addFault(fault)
    local isKnown = lists.find(self.faults, function(known)
        return tostring(known) == tostring(fault)
    end)
    if not (isKnown or fault.isWarning) then
        console.fault(fault)
        table.insert(self.faults, fault)
    end
end

---@param path string
---@param load fun(): table gives the globals that the file defined
---@param isHelper fun(): any whether another file has required it
function Gathering:addFile(path, load, isHelper)
    local loaded, globals = guard.try(load)
    if not loaded then
        return self:addFault(globals)
    end
    local file = TestFile(path, globals, self.luaunit)
    table.insert(self.files, file)
    if #file.tests == 0 and testFiles.isNamedAsTest(path) then
        table.insert(self.testless, { path = path, isHelper = isHelper })
    end
end

---Call it after the tests have run, since one may require its helper only then.
function Gathering:reportTestless()
    for _, file in ipairs(self.testless) do
        if not file.isHelper() then
            local message = "no test was found; tests are global, and their names start with 'test'"
            self:addFault(Fault(message, { file = file.path, line = 1 }))
        end
    end
end

---Every test file is loaded, whatever its name, except the helpers that others require.
---@private
---@param mod Mod
function Gathering:addMod(mod)
    lists.extend(self.recordings, recordingTests.keptIn(mod))
    local paths = lists.filter(mod:scripts(), function(path)
        return mod:isTest(path)
    end)
    table.sort(paths, function(a, b)
        return testFiles.isNamedAsTest(a) and not testFiles.isNamedAsTest(b)
    end)
    for _, path in ipairs(paths) do
        local function load()
            return modTests.load(mod, path, self.luaunit)
        end
        local function isHelper()
            return mod:hasRun(path)
        end
        if testFiles.isNamedAsTest(path) or not isHelper() then
            self:addFile(path, load, isHelper)
        end
    end
end

---@param game string
---@param tested string[] the paths of the mods whose tests to run
---@param others string[] those of mods to load beside them
function Gathering:addMods(game, tested, others)
    local library = games.rules(game).library
    for _, fault in ipairs(library:load({ mods = lists.extend(lists.copy(others), tested) })) do
        self:addFault(fault)
    end
    for _, shelved in ipairs(library.shelf.all) do
        local isTested, winner = lists.indexOf(tested, shelved.path), shelved.supersededBy
        if isTested and lists.indexOf(library.mods, shelved.mod) then
            self:addMod(shelved.mod)
        elseif isTested and winner and not ModShelf.isSameCopy(shelved, winner) then
            local message = "%s: its tests cannot run beside %s, which has the same id"
            self:addFault(Fault(message:format(shelved.path, winner.path)))
        end
    end
end

---@param fault Fault
---@return TestOutcome
local function outcomeOf(fault)
    local message = tostring(fault)
    local name = message:match("^[^:]*")
    return { suite = "loading", name = name, seconds = 0, verdict = "error", message = message }
end

---Installed mods are left out, so that a test gives the same result on every machine.
---@param paths string[]
---@param options Options
---@return TestOutcome[]
local function runLuaUnit(paths, options)
    local modPaths, plainFiles = testFiles.sortOut(paths)
    local luaunit, helpers = testFiles.loadLuaUnit(), {}
    local gathering = Gathering(luaunit)
    for _, game in ipairs(games.names) do
        gathering:addMods(game, modPaths, options.mods or {})
    end
    for _, path in ipairs(plainFiles) do
        local function load()
            return testFiles.load(path, luaunit, helpers)
        end
        gathering:addFile(path, load, function()
            return helpers[path]
        end)
    end

    jobs.catchInterrupt()
    -- These come first, while the mods' files have the locals that a game would begin with.
    local outcomes = recordingTests.run(gathering.recordings, options.only or "")
    for _, file in ipairs(gathering.files) do
        lists.extend(outcomes, file:run(options.only or ""))
    end
    if not jobs.isInterrupted() then
        gathering:reportTestless()
    end
    return lists.extend(lists.map(gathering.faults, outcomeOf), outcomes)
end

---@param options Options
return function(options)
    local projects, others = {}, {}
    for _, path in ipairs(options.operands) do
        table.insert(Project.isAt(path) and projects or others, path)
    end
    local outcomes = #others > 0 and runLuaUnit(others, options) or {}
    for _, path in ipairs(projects) do
        if not jobs.isInterrupted() then
            lists.extend(outcomes, require("codea.unitTests")(path, options))
        end
    end

    -- Not LuaUnit's own status, which is 0 after 256 failures and after no tests.
    local passed, failed = 0, 0
    for _, outcome in ipairs(outcomes) do
        passed = passed + (outcome.verdict and 0 or 1)
        failed = failed + (outcome.verdict and outcome.verdict ~= "skipped" and 1 or 0)
    end
    console.write(("%d passed, %d failed\n"):format(passed, failed))
    if jobs.isInterrupted() then
        console.note("undercroft: interrupted, so the other tests have not run")
    elseif failed > 0 or passed == 0 then
        console.fault(failed > 0 and "undercroft: tests failed" or "undercroft: no test was found")
    end
    if options.junit then
        local written, reason = storage.replace(options.junit, junit.format(outcomes))
        return written or console.fault(reason --[[@as string]])
    end
end
