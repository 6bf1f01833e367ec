-- Runs each example in docs/api.md as the test of a mod of its own.
local lu = require("luaunit")
local shell = require("shell")

TestApiExamples = { setUp = shell.setUp, tearDown = shell.tearDown }

-- Each script is kept on its first line, so that an error's line number is the example's.
local SHARED = ("hazards instinct marks shoving staging tactics"):gsub(
    "%a+",
    'local %0 = require("dungeon.%0")'
)
local TEST = '%s local Scenario = require("dungeon.Scenario") function testExample() %s\nend'

local function assertRuns(example)
    local content, test = example:match("^(.*)\n%-%- In a test:\n(.*)$")
    test = test or example
    lu.assertStrContains(test, "assert", false, "an example must assert something")
    shell.mod("swamp", "swamp", {
        ["example.lua"] = SHARED .. " " .. (content or ""),
        ["tests/test_example.lua"] = TEST:format(SHARED, test),
    })
    shell.edit("swamp/mod.lua", "api = 1", "api = 2")
    local status, output, errors = shell.run("test swamp")
    lu.assertEquals(status, 0, output .. errors)
end

local PAGE = shell.read("docs/api.md")

local examples, heading = 0, nil
for before, example in PAGE:gmatch("(.-)\n```lua\n(.-)\n```") do
    examples, heading = examples + 1, before:match(".*\n#+ ([^\n]*)") or heading
    TestApiExamples[("test%02d_%s"):format(examples, heading:gsub("%p", "_"))] = function()
        assertRuns(example)
    end
end

function TestApiExamples.testNoneIsPassedOver()
    local _, fences = PAGE:gsub("```", "")
    lu.assertEquals(2 * examples, fences)
    lu.assertTrue(examples > 0)
end
