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
