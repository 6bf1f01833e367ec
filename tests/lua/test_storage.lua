local lu = require("luaunit")
local storage = require("engine.storage")
local support = require("support")

TestStorage = {}

local function withFile(action)
    return function()
        support.withFolder(function(folder)
            assert(storage.makeFolder(folder))
            support.write(folder .. "/scores", "old")
            action(folder .. "/scores", folder)
        end)
    end
end

TestStorage.testATemporaryFileLeftByACrashIsTakenOver = withFile(function(path, folder)
    support.write(path .. ".new", "longer than what replaces it")
    lu.assertTrue(storage.replace(path, "new"))
    lu.assertEquals({ support.read(path), storage.list(folder) }, { "new", { "scores" } })
end)

TestStorage.testAWriterThatNeverFinishesIsNotAwaitedForEver = withFile(function(path)
    local stuck = assert(storage.openLog(path .. ".new", true))
    assert(stuck:append("half"))
    local _, reason = storage.replace(path, "new")
    lu.assertStrContains(reason, "another copy of the game is writing it")
    lu.assertEquals({ support.read(path), support.read(path .. ".new") }, { "old", "half" })
    lu.assertTrue(stuck:close())
    lu.assertTrue(storage.replace(path, "new"))
end)

local function holds(folder, line)
    return os.execute(("cd '%s' && %s"):format(folder, line)) == true
end

TestStorage.testALinkIsFollowedAndStays = withFile(function(path, folder)
    assert(holds(folder, "mkdir inner && ln -s ../scores inner/link"))
    lu.assertTrue(storage.replace(folder .. "/inner/link", "new"))
    lu.assertEquals(support.read(path), "new")
    lu.assertTrue(holds(folder, "test -L inner/link"))
end)

TestStorage.testALinkToNothingIsRefusedAndStays = withFile(function(_, folder)
    assert(holds(folder, "ln -s absent link"))
    local _, reason = storage.replace(folder .. "/link", "new")
    lu.assertStrContains(reason, "link: a link that cannot be followed")
    lu.assertTrue(holds(folder, "test -L link"))
end)

TestStorage.testAPipeIsRefusedAndStaysEvenBehindALink = withFile(function(_, folder)
    assert(holds(folder, "mkfifo pipe && ln -s pipe link"))
    for _, name in ipairs({ "pipe", "link" }) do
        local _, reason = storage.replace(folder .. "/" .. name, "new")
        lu.assertStrContains(reason, name .. ": a pipe or a device")
    end
    lu.assertTrue(holds(folder, "test -p pipe && test -L link"))
    lu.assertItemsEquals(storage.list(folder), { "link", "pipe", "scores" })
end)

TestStorage.testALinkInPlaceOfTheTemporaryFileHarmsNothing = withFile(function(path, folder)
    assert(holds(folder, "ln -s scores other.new"))
    local _, reason = storage.replace(folder .. "/other", "new")
    lu.assertStrContains(reason, "other.new: a link")
    lu.assertEquals(support.read(path), "old")
end)

TestStorage.testAPrivateFileStaysPrivate = withFile(function(path, folder)
    assert(holds(folder, "chmod 600 scores"))
    lu.assertTrue(storage.replace(path, "new"))
    lu.assertTrue(holds(folder, "test $(stat -c %a scores) = 600"))
end)
