-- Folders and zips as authors leave them: whole or damaged, with links and odd names.
local bundle = require("engine.bundle")
local folders = require("engine.base.folders")
local jobs = require("engine.host.jobs")
local lu = require("luaunit")
local storage = require("engine.storage")
local support = require("support")

TestBundle = {}

local DOS, UNIX = 0, 3
local SCRIPT = ("return 'a line that packs well'\n"):rep(40)

local scratch

function TestBundle.setUp()
    scratch = os.tmpname()
    os.remove(scratch)
    assert(storage.makeFolder(scratch .. "/mod/inner"))
    support.write(scratch .. "/mod/a.lua", SCRIPT)
    support.write(scratch .. "/mod/inner/b.lua", "b")
end

function TestBundle.tearDown()
    bundle.unmount(scratch .. "/mod")
    bundle.unmount(scratch .. "/mod.zip")
    os.execute("rm -rf " .. scratch)
end

local function inMod(line)
    assert(os.execute(("cd %s/mod && %s"):format(scratch, line)))
end

local function mount(name)
    return bundle.mount(scratch .. "/" .. name, "trial")
end

local function mountBytes(bytes)
    support.write(scratch .. "/mod.zip", bytes)
    return mount("mod.zip")
end

local function zipped(flags)
    inMod(("rm -f ../mod.zip && zip -qrX %s ../mod.zip ."):format(flags or ""))
    return support.read(scratch .. "/mod.zip")
end

---A zip of empty files, with names that `zip` would not write.
local function zipNaming(names, system)
    local files, directory = "", ""
    for _, name in ipairs(names) do
        local header = string.pack("<I2I2I2I4I4I4I4I2I2", 20, 0, 0, 0, 0, 0, 0, #name, 0)
        local place = string.pack("<I2I2I2I4I4", 0, 0, 0, 0, #files)
        directory = directory .. "PK\1\2" .. string.char(20, system) .. header .. place .. name
        files = files .. "PK\3\4" .. header .. name
    end
    local ending = string.pack("<I2I2I2I2I4I4I2", 0, 0, #names, #names, #directory, #files, 0)
    return files .. directory .. "PK\5\6" .. ending
end

local function contents()
    local files = {}
    for _, path in ipairs(folders.filesBelow("trial")) do
        files[path:sub(#"trial/" + 1)] = assert(bundle.read(path))
    end
    return files
end

local function assertRefused(mention, succeeded, reason)
    lu.assertNil(succeeded)
    lu.assertStrContains(reason, mention)
end

function TestBundle.testAFolderAndItsZipsHoldTheSameWhateverTheNames()
    local expected = { ["a.lua"] = SCRIPT, ["inner/b.lua"] = "b" }
    for _, name in ipairs({ "a:b.lua", "a\\b.lua", "inner.lua", "inner-é 字.lua" }) do
        expected[name] = name
        support.write(scratch .. "/mod/" .. name, name)
    end
    assert(mount("mod"))
    lu.assertEquals(contents(), expected)
    -- Usual, stored, without entries for folders, with sizes after the data, and Zip64.
    for _, flags in ipairs({ "", "-0", "-D", "-fd", "-fz" }) do
        assert(mountBytes(zipped(flags)))
        lu.assertEquals(contents(), expected, flags)
        lu.assertEquals(#bundle.list("trial"), 6)
    end
end

function TestBundle.testNamesAsOtherToolsWriteThem()
    assert(mountBytes(zipNaming({ "./", "./a.lua", "/inner//b.lua" }, UNIX)))
    lu.assertEquals(contents(), { ["a.lua"] = "", ["inner/b.lua"] = "" })
    assert(mountBytes(zipNaming({ "inner\\", "inner\\caf\x82.lua" }, DOS)))
    lu.assertEquals(contents(), { ["inner/café.lua"] = "" })
end

function TestBundle.testAZipWithANameTwiceIsRefused()
    local clashes = { { "a", "a" }, { "a", "./a" }, { "a/", "a" }, { "a/b", "a.b", "a" } }
    for _, names in ipairs(clashes) do
        assertRefused("mod.zip/a: the zip has this name twice", mountBytes(zipNaming(names, UNIX)))
    end
end

function TestBundle.testANameOutsideAZipIsNoPartOfIt()
    assert(mountBytes(zipNaming({ "a/../../b", "../LICENSE", "c" }, UNIX)))
    lu.assertEquals(bundle.list("trial"), { "c" })
end

function TestBundle.testALinkIsListedAndExplainedButNeverFollowed()
    support.write(scratch .. "/secret", "secret")
    inMod("ln -s ../secret out.lua && ln -s .. up && ln -s a.lua in.lua && ln -s absent lost.lua")
    zipped("--symlinks")
    for _, name in ipairs({ "mod", "mod.zip" }) do
        assert(mount(name))
        local links = { "out.lua", "up", "in.lua", "lost.lua" }
        lu.assertItemsEquals(bundle.list("trial"), { "a.lua", "inner", table.unpack(links) })
        for _, link in ipairs(links) do
            local mention = ("%s/%s: a link"):format(name, link)
            assertRefused(mention, bundle.kind("trial/" .. link))
            assertRefused(mention, bundle.read("trial/" .. link))
            assertRefused(mention, bundle.list("trial/" .. link))
        end
        for _, path in ipairs({ "up/secret", "../secret", "inner/../../secret", "up/mod/a.lua" }) do
            lu.assertNil(bundle.read("trial/" .. path))
        end
        lu.assertEquals({ bundle.kind("trial/absent") }, {})
    end
end

function TestBundle.testAPipeIsExplainedAndNotAwaited()
    inMod("mkfifo pipe.lua")
    assert(mount("mod"))
    assertRefused("pipe.lua: a pipe or a device", bundle.read("trial/pipe.lua"))
end

function TestBundle.testADamagedZipIsRefusedWithItsCause()
    local stored = zipped("-0")
    local changed = stored:gsub("packs", "picks", 1)
    assertRefused("mod.zip/a.lua: the zip is damaged (CRC error)", mountBytes(changed))
    assertRefused("it is empty", mountBytes(""))
    assertRefused("it is locked with a password", mountBytes(zipped("--password word")))
    for length = 1, #stored - 1, 7 do
        assertRefused("mod.zip: cannot be opened", mountBytes(stored:sub(1, length)))
    end
end

function TestBundle.testNoChangedByteOfAZipChangesWhatAFileSays()
    local whole, refused = zipped(), 0
    for at = 1, #whole do
        local flipped = string.char(whole:byte(at) ~ 1 << at % 8)
        if mountBytes(whole:sub(1, at - 1) .. flipped .. whole:sub(at + 1)) then
            lu.assertEquals(bundle.read("trial/a.lua") or SCRIPT, SCRIPT, at)
        else
            refused = refused + 1
        end
    end
    lu.assertTrue(refused > #whole // 4)
end

function TestBundle.testDamageBeyondWhatOpeningTriesIsFoundOnReading()
    inMod("truncate -s 8M 1 2 3 4 5 6 7 8")
    local changed = zipped("-1 --suffixes .lua"):gsub("packs", "picks", 1)
    assert(mountBytes(changed))
    assertRefused("mod.zip/a.lua: the zip is damaged", bundle.read("trial/a.lua"))
end

function TestBundle.testJobsShareAZipEvenAfterItsFileIsOverwritten()
    assert(mountBytes(zipped()))
    support.write(scratch .. "/mod.zip", "")
    local answers = {}
    jobs.each({ 1, 3 }, 3, function()
        return assert(bundle.read("trial/a.lua"))
    end, function(number, answer)
        answers[number] = answer
    end)
    lu.assertEquals(answers, { SCRIPT, SCRIPT, SCRIPT })
end
