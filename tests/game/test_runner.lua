-- `undercroft test` runs all that looks like a test, and passes nothing that failed.
local lu = require("luaunit")
local shell = require("shell")

TestRunner = { setUp = shell.setUp, tearDown = shell.tearDown }

local PASSING = "function testSums() assert(1 + 1 == 2) end "

---Runs the files as a mod's, and then as plain ones. Returns all that the last run printed.
local function assertTotals(files, totals)
    local printed
    for _, isMod in ipairs({ true, false }) do
        shell.mod("m", "m", files)
        assert(isMod or os.remove(shell.folder .. "/m/mod.lua"))
        local status, output, errors = shell.run("test m")
        printed = output .. errors
        local expected = { totals, totals:find(" 0 failed") and 0 or 1 }
        lu.assertEquals({ output:match("([^\n]*)\n$"), status }, expected, printed)
    end
    return printed
end

function TestRunner.testExitingFails()
    local printed = assertTotals({
        ["test_a.lua"] = PASSING
            .. "function testOne() os.exit(1) end function testNil() os.exit() end",
        ["test_b.lua"] = PASSING .. "os.exit(false)",
    }, "1 passed, 3 failed")
    lu.assertStrContains(printed, "m/test_a.lua:1: os.exit(1) was called")
end

function TestRunner.testAFileMayEndByStartingLuaUnit()
    assertTotals({
        ["test_a.lua"] = PASSING .. 'os.exit(require("luaunit").run() == 0 and 0 or 1)',
        ["test_b.lua"] = PASSING .. [[local runner = require("luaunit").LuaUnit.new()
            runner:setOutputType("tap")
            os.exit(runner:runSuite())]],
    }, "2 passed, 0 failed")
end

function TestRunner.testEachFilesFixturesRunRoundItsTests()
    local source = [[local steps = ""
        function setupSuite() steps = steps .. "suite " end
        TestSame = { setupClass = function() steps = steps .. "class " end }
        function TestSame.testIt() steps = steps .. "test" end
        function teardownSuite() print(steps) end]]
    local printed =
        assertTotals({ ["test_a.lua"] = source, ["test_b.lua"] = source }, "2 passed, 0 failed")
    lu.assertEquals(select(2, printed:gsub("suite class test\n", "")), 2)
end

function TestRunner.testAFixtureThatFailsIsAFailure()
    local printed = assertTotals({
        ["test_a.lua"] = PASSING .. 'function setupSuite() error("no start") end',
        ["test_b.lua"] = PASSING .. 'function teardownSuite() error("no end") end',
        ["test_c.lua"] = [[TestC = { testIt = print }
            function TestC.setupClass() error("no class") end]],
    }, "3 passed, 3 failed")
    lu.assertStrMatches(printed, ".*no start.*no end.*no class.*")
end

function TestRunner.testAFileWithNoTestFailsUnlessItIsAHelper()
    local printed = assertTotals({
        ["test_a.lua"] = 'function testIt() assert(require("test_help") == 2) end',
        ["test_help.lua"] = "return 2",
        ["test_local.lua"] = "local TestHidden = { testIt = error }",
    }, "1 passed, 1 failed")
    lu.assertStrContains(printed, "m/test_local.lua:1: no test was found")
end

function TestRunner.testTestsRunHoweverTheyAreNamedAndAreNotContent()
    local source = '\nlocal lu = require("luaunit")\nfunction testIt() lu.assertEquals(1, 1) end'
    local files = { ["Tests/TestA.lua"] = source, ["b_test.lua"] = source }
    assertTotals(files, "2 passed, 0 failed")
    shell.mod("m", "m", { ["Tests/c.lua"] = source, ["tests/d.lua"] = PASSING })
    lu.assertStrContains(shell.succeed("test m"), "4 passed, 0 failed")
    lu.assertEquals(select(2, shell.succeed("--text --dev --seed 1 --mod m")), "")
end

function TestRunner.testAModWhoseTestsCannotRunFails()
    shell.mod("a", "twin", { ["test_a.lua"] = PASSING })
    shell.mod("b", "twin", { ["test_a.lua"] = PASSING })
    local status, _, errors = shell.run("test a b")
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "a: its tests cannot run beside b")
end

function TestRunner.testJUnitXmlHoldsNoControlCharacter()
    shell.mod("m", "m", { ["test_a.lua"] = [[function testIt() error("<\27\r\127\u{9B}é") end]] })
    lu.assertEquals(shell.run("test m --junit out.xml"), 1)
    local xml = shell.read(shell.folder .. "/out.xml")
    lu.assertStrContains(xml, "&lt;????é")
    lu.assertNil(xml:gsub("\n", ""):find("%c"))
end
