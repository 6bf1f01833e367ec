-- Runs a project's CodeaUnit tests, with no window.
local Project = require("codea.project.Project")
local ProjectRun = require("codea.ProjectRun")
local console = require("engine.base.console")
local window = require("engine.window")

---@param path string
---@param options Options
---@return TestOutcome[]
return function(path, options)
    assert(window.openHeadless(1, 1)) -- for its fonts
    options.headless = true
    local run = ProjectRun(Project.open(path), options)
    local codeaUnit = run.api.codeaUnit
    run.lacksCodeaUnit = true -- one of its own takes the place of ours as it loads
    codeaUnit.isQuiet = true
    local fault = run:start()
    local outcomes = {}
    if not fault then
        outcomes = codeaUnit.runAll(options.only or "")
    else
        console.fault(fault)
        run:explain(fault)
        outcomes[1] = { suite = "loading", name = run.project.name, seconds = 0 }
        outcomes[1].verdict, outcomes[1].message = "error", tostring(fault)
    end
    run:finish()
    return outcomes
end
