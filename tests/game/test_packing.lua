-- `pack`, dropping a zip on the window, and versions among a mod's requirements.
local lu = require("luaunit")
local shell = require("shell")
local storage = require("engine.storage")

local function read(name)
    return shell.read(shell.folder .. "/" .. name)
end

local function drop(path)
    shell.write(shell.folder .. "/keys", "1 drop " .. path)
    return shell.run("--headless --frames 3 --input keys --data-dir data")
end

TestPack = { setUp = shell.setUp, tearDown = shell.tearDown }

function TestPack.testTheSameFilesGiveTheSameBytes()
    shell.succeed("new-mod swamp")
    lu.assertStrContains(shell.succeed("pack swamp"), "2 passed, 0 failed")
    shell.copy(shell.folder .. "/swamp", "elsewhere/bog")
    shell.copy(shell.folder .. "/swamp-0.1.zip", "elsewhere/bog/old.zip")
    shell.write(shell.folder .. "/elsewhere/bog/.hidden", "x")
    os.execute(
        ("cd %s/elsewhere/bog && touch -d 2001-02-03 * && chmod 600 *.lua"):format(shell.folder)
    )
    lu.assertEquals(shell.run("pack elsewhere/bog --out again.zip", nil, "TZ=Asia/Tokyo"), 0)
    lu.assertTrue(read("again.zip") == read("swamp-0.1.zip"))
    lu.assertStrContains(shell.succeed("list monster --mod again.zip"), "swamp:newt")
end

function TestPack.testNothingIsWrittenAfterAFaultOrAFailingTest()
    shell.succeed("new-mod swamp")
    shell.edit("swamp/tests/test_newt.lua", "player), 3)", "player), 4)")
    lu.assertEquals(shell.run("pack swamp"), 1)
    shell.newMod("swamp", { ["tests/test_newt.lua"] = "function testIt() end", ["a.ogg"] = "" })
    lu.assertStrContains(select(3, shell.run("pack swamp --out swamp-0.1.zip")), "a.ogg")
    lu.assertNil(storage.read(shell.folder .. "/swamp-0.1.zip", 1 << 20))
    lu.assertEquals(shell.run("pack swamp --out swamp/mod.lua"), 2)
end

function TestPack.testADroppedZipIsInstalledAndOlderOnesAreKeptOff()
    shell.newMod("tiny", {})
    shell.succeed("pack tiny")
    shell.edit("tiny/mod.lua", 'version = "1"', 'version = "../2"')
    shell.succeed("pack tiny --out new.zip")
    lu.assertEquals({ (drop("tiny-1.zip")), (drop("new.zip")) }, { 0, 0 })
    lu.assertItemsEquals(
        storage.list(shell.folder .. "/data/mods"),
        { "tiny-1.zip", "tiny-.._2.zip" }
    )
    lu.assertEquals(read("data/mods-off.txt"), "tiny-1.zip\n")
    lu.assertEquals(drop("tiny-1.zip"), 0)
    lu.assertEquals(read("data/mods-off.txt"), "tiny-.._2.zip\n")
end

function TestPack.testWhatIsNoModIsNotInstalled()
    shell.newMod("tiny", {})
    shell.write(shell.folder .. "/junk.zip", "PK")
    local cases =
        { ["junk.zip"] = "cut short", tiny = "is a folder", keys = "not a .save, a .recording or" }
    for path, words in pairs(cases) do
        lu.assertStrContains(select(3, drop(path)), words)
        lu.assertNil(storage.list(shell.folder .. "/data/mods"))
    end
end

function TestPack.testARequirementMayNameVersions()
    shell.newMod("base", {})
    shell.edit("base/mod.lua", 'version = "1"', 'version = "1.10"')
    local cases = {
        ["base"] = "",
        ["base >= 1.9, < 2"] = "",
        ["base=1.10.0"] = "",
        ["base > 1.10"] = "requires the mod 'base > 1.10', which is at version 1.10",
        ["base <= 1.9"] = "which is at version 1.10",
        ["base => 1"] = "is not of the form",
        ["base 1.10"] = "is not of the form",
    }
    for requirement, words in pairs(cases) do
        shell.newMod("top", {}, ('requires = { "%s" }'):format(requirement))
        local status, _, errors = shell.run("list hero --mod top --mod base")
        lu.assertEquals(status, words == "" and 0 or 1, requirement)
        lu.assertStrContains(errors, words)
    end
end

function TestPack.testAnErrorWithAStrayBracketIsReportedAsItIs()
    shell.newMod("odd", { ["tests/test_a.lua"] = 'function testIt() error("a [ b:1: 100%") end' })
    lu.assertStrContains(select(2, shell.run("test odd")), "a [ b:1: 100%")
end

TestPackForTheWeb = { tearDown = shell.tearDown }

-- A copy of the program, so that the checkout's own bundle takes no part.
local function pack(words)
    local line = "cd %s && home/build/undercroft pack %s >said 2>&1"
    return select(3, os.execute(line:format(shell.folder, words))), read("said")
end

local function addBundle()
    storage.makeFolder(shell.folder .. "/home/build/web/1")
    local game = '{"title": "Undercroft", "arguments": [], "files": [{"url": "1/core.bin"}]}'
    shell.write(shell.folder .. "/home/build/web/game.json", game)
    shell.write(shell.folder .. "/home/build/web/index.html", "<title>Undercroft</title>")
    shell.write(shell.folder .. "/home/build/web/1/core.bin", "the core")
end

function TestPackForTheWeb.setUp()
    shell.setUp()
    local line = 'cd %s && mkdir -p home/build && cp "$UNDERCROFT" home/build/undercroft'
        .. ' && cp -R "$OLDPWD/scripts" "$OLDPWD/assets" home'
    assert(os.execute(line:format(shell.folder)))
    shell.newMod("tiny", {})
end

function TestPackForTheWeb.testWithoutABundleItSaysHowToGetOne()
    local status, said = pack("tiny --web site")
    lu.assertEquals(status, 1)
    lu.assertStrContains(said, "`make web`")
    lu.assertNil(storage.list(shell.folder .. "/site"))
end

function TestPackForTheWeb.testTheFolderIsTheBundleAndTheMod()
    addBundle()
    shell.edit("tiny/mod.lua", 'version = "1"', 'version = "1", name = "</title>\\""')
    lu.assertEquals(pack("tiny --web site --out tiny.zip"), 0)
    local game = require("engine.base.json").read(read("site/game.json"))
    lu.assertEquals(game.title, '</title>"')
    lu.assertEquals(game.arguments, { "--mod", game.files[2].path })
    lu.assertTrue(read("site/" .. game.files[2].url) == read("tiny.zip"))
    lu.assertEquals(
        { read("site/index.html"), read("site/1/core.bin") },
        { "<title>&lt;/title&gt;&quot;</title>", "the core" }
    )
    lu.assertEquals(pack("tiny --web site"), 0)
end

function TestPackForTheWeb.testNothingOfTheAuthorsIsWrittenOver()
    addBundle()
    storage.makeFolder(shell.folder .. "/blog")
    shell.write(shell.folder .. "/blog/index.html", "mine")
    lu.assertStrContains(select(2, pack("tiny --web blog")), "an index.html of its own")
    lu.assertEquals(read("blog/index.html"), "mine")
    lu.assertStrContains(select(2, pack("tiny --web tiny/out/site")), "outside the mod")
end
