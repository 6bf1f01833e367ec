-- Reading a Codea project, its assets and its saved data, and keeping it in its sandbox.
local lu = require("luaunit")
local sketch = require("sketch")
local storage = require("engine.storage")
local support = require("support")

TestCodeaLoading = sketch.suite()

local function announcing(name)
    return ("order = (order or '') .. '%s '"):format(name)
end

function TestCodeaLoading.testTabsRunInTheirListedOrderAfterTheDependencies()
    sketch.write({
        ["Game.codea/Info.plist"] = sketch.plist(
            "Z,Main,Caf\u{E9},a:b",
            "Documents:Lib,Documents:No"
        ),
        ["Game.codea/Z.lua"] = "\u{FEFF}\r\n" .. announcing("Z"),
        ["Game.codea/main.lua"] = announcing("Main"),
        ["Game.codea/Cafe\u{301}.lua"] = announcing("Café"),
        ["Game.codea/a:b.lua"] = announcing("a:b"),
        ["Game.codea/Unlisted.lua"] = "error()",
        ["Lib.codea/Info.plist"] = sketch.plist("Main,Tools", "Documents:Game"),
        ["Lib.codea/Main.lua"] = "error()",
        ["Lib.codea/Tools.lua"] = announcing("Tools"),
        ["Private/Secret.lua"] = "",
    })
    local codea, fault = sketch.open("Game.codea/")
    lu.assertEquals({ codea.order, fault, sketch.notes }, { "Tools Z Main Café a:b ", nil, {} })
    lu.assertEquals(codea.listProjectTabs("Lib"), { "Main", "Tools" })
    lu.assertEquals(codea.readProjectTab("Lib:Tools"), announcing("Tools"))
    lu.assertErrorMsgContains("no tab", codea.readProjectTab, "Private:Secret")
    lu.assertEquals(sketch.open("Game.codea/main.lua").order, codea.order)
end

function TestCodeaLoading.testALinkIsNamedWhereItIsNeeded()
    sketch.write({ ["Game/Main.lua"] = 'sprite("Project:far")', far = sketch.png(1, 1, 0) })
    local function link(name)
        assert(os.execute(("ln -s ../far %s/Game/%s"):format(sketch.folder, name)))
    end
    link("far.png")
    link("Info.plist")
    sketch.open("Game")
    lu.assertEquals(
        sketch.notes[1],
        "warning: Game/Info.plist: a link, which is not followed, so it is ignored"
    )
    lu.assertTableContains(sketch.notes, "warning: Game/far.png: a link, which is not followed")
    link("Tab.lua")
    sketch.open("Game")
    lu.assertStrContains(table.concat(sketch.notes), "Game/Tab.lua: a link, which is not followed")
end

function TestCodeaLoading.testWithNoListTabsRunAfterWhatTheyNeed()
    sketch.write({
        ["repo/tabs/Main.lua"] = "for _ = 1, 1 do\n    made = Ant()\nend",
        ["repo/tabs/Ant.lua"] = "Ant = class(Zoo)\nfunction Ant:init()\n    self.uses = made\nend",
        ["repo/tabs/Zoo.lua"] = "Zoo = class()\nZoo.legs = 6",
        ["repo/tabs/conf.lua"] = "function love.conf() end",
        ["repo/tabs/._Main.lua"] = "\0\5",
    })
    lu.assertEquals(sketch.open("repo").made.legs, 6)
end

function TestCodeaLoading.testABrokenListGetsAWarning()
    local listed =
        sketch.plist("B,Main"):gsub("<dict>", "%0<key>a</key><string>R & D &lt;</string>")
    sketch.write({ ["G/Main.lua"] = announcing("Main"), ["G/B.lua"] = announcing("B") })
    for _, case in ipairs({
        { listed, "B Main ", "an & should be written &amp;" },
        { "<plist><dict>", "Main B ", "not a property list" },
        { sketch.plist("Gone,B"), "B ", "the tab 'Gone' has no file" },
    }) do
        sketch.write({ ["G/Info.plist"] = case[1] })
        lu.assertEquals(sketch.open("G").order, case[2])
        lu.assertStrContains(table.remove(sketch.notes), "G/Info.plist: warning: " .. case[3])
    end
end

function TestCodeaLoading.testOneFileSplitsIntoTabsAndKeepsItsLineNumbers()
    sketch.write({
        ["pasted.lua"] = "\r\n--# Main\r\nlocal own = 1\r\n--# Ship\r\nseen = own\r\nerror('sunk')",
        ["diary.txt"] = "private",
    })
    local codea, fault = sketch.open("pasted.lua")
    lu.assertEquals({ fault, codea.seen }, { "pasted.lua:6: sunk" })
    lu.assertEquals(codea.listProjectTabs(), { "Main", "Ship" })
    lu.assertNil(codea.readText("Project:diary"))
end

function TestCodeaLoading.testAFaultNamesTheFileAndTheFeature()
    for source, message in pairs({
        ["physics.body(CIRCLE, 1)"] = "physics.body needs physics",
        ["scene = craft.scene()"] = "craft.scene needs Craft",
        ["perspective()"] = "perspective needs 3D",
        ["mesh().shader = 'Basic:Invert'"] = "mesh.shader needs shaders",
        ["sprite(CAMERA)"] = "sprite(CAMERA) needs the camera",
        ["require('socket').tcp()"] = "socket.tcp needs the network",
        ["x = vec2() + 1"] = "bad argument #2 to '+' (vec2 expected, got number)",
        ["x = = 1"] = "unexpected symbol",
        ["coroutine.wrap(function() error('deep') end)()"] = "deep",
    }) do
        lu.assertStrContains(sketch.faultOf("\n" .. source), "Game/Main.lua:2: " .. message)
    end
    lu.assertEquals(sketch.start("_, said = pcall(function() error('x') end)").said, "Main:1: x")
end

TestCodeaSandbox = sketch.suite()

function TestCodeaSandbox.testAProjectReachesNothingOfTheHosts()
    sketch.write({ ["secret.txt"] = "secret", ["Game/.hidden"] = "secret" })
    local codea = sketch.start([[
        string.upper, getmetatable("").__index = error, error
        getmetatable(vec2()).len = error
        setmetatable({}, { __gc = function() isFinalised = true end })
        weak = setmetatable({ {} }, { __mode = "v" })
        collectgarbage("stop")
        collectgarbage()
    ]])
    lu.assertEquals({ ("a"):upper(), #codea.weak, collectgarbage("isrunning") }, { "A", 0, true })
    lu.assertEquals({ codea.isFinalised, codea.os.execute, codea.os.getenv, codea.io.popen }, {})
    lu.assertEquals({ codea.debug.getinfo(codea.rect), codea.string.dump, codea.loadfile }, {})
    lu.assertIs(codea.getfenv(codea.rect), codea)
    lu.assertStrContains(select(2, codea.load("\27Lua")), "binary chunk")
    lu.assertErrorMsgContains("not found", codea.require, "engine.storage")
    for _, path in ipairs({ sketch.folder .. "/secret.txt", "../secret.txt", ".hidden" }) do
        lu.assertEquals(
            { (codea.io.open(path)), codea.readText(path), (codea.os.remove(path)) },
            {}
        )
    end
    lu.assertErrorMsgContains("may save only", codea.saveText, codea.asset .. "../../out.txt", "")
    lu.assertEquals(sketch.start().vec2(3, 4):len(), 5)
end

function TestCodeaSandbox.testRunawaysAreStopped()
    local codea, run = sketch.start(), sketch.run
    run.secondsAllowed = 0.05
    for source, message in pairs({
        ["while true do pcall(function() while true do end end) end"] = "endless loop",
        ["coroutine.wrap(function() while true do end end)()"] = "endless loop",
        ["pcall(image, 8192, 8192)"] = "at most 256 MB",
    }) do
        lu.assertStrContains(tostring(run:try(codea.load(source))), message)
    end
end

function TestCodeaSandbox.testImagesThatAreDroppedDoNotUseUpMemory()
    local codea = sketch.start([[
        kept = image(8192, 4400)
        for count = 1, 12 do made = image(2048, 2048) and count end
    ]])
    lu.assertEquals(codea.made, 12)
end

TestCodeaAssets = sketch.suite()

function TestCodeaAssets.testBothNamingSchemesFindTheSameFiles()
    sketch.write({
        ["Game/My Ship-2@2x.png"] = sketch.png(8, 4, 0xffff0000),
        ["Game/My Ship-2.wav"] = "",
        ["Game/own.spritepack/Dot.png"] = sketch.png(1, 1, 0xffff0000),
        ["packs/Planet Cute.assets/Gem Blue.PNG"] = sketch.png(3, 5, 0xff0000ff),
        ["packs/Dropbox/Mine.png"] = sketch.png(7, 7, 0xff0000ff),
    })
    local codea = sketch.start("", { assets = sketch.folder .. "/packs" })
    local asset, size = codea.asset, codea.spriteSize
    lu.assertEquals({ size("Project:My Ship-2"), size(asset.My_Ship_2) }, { 4, 4, 2 })
    lu.assertEquals(
        { size("Planet Cute:Gem Blue"), size(asset.builtin.Planet_Cute.Gem_Blue) },
        { 3, 3, 5 }
    )
    lu.assertEquals(
        { size("own:Dot"), size("Dropbox:Mine"), (size(asset.documents.Dropbox.Mine)) },
        { 1, 7, 7 }
    )
    local key = asset.downloaded.Planet_Cute.all[1]
    lu.assertEquals({ key.name, key.ext, key.type }, { "Gem Blue.PNG", "png", "sprites" })
    lu.assertEquals(
        { asset.documents.type, codea.spriteList("Planet Cute") },
        { "folder", { "Gem Blue" } }
    )
    for _ = 1, 3 do
        local image = codea.readImage(asset.My_Ship_2)
        lu.assertEquals({ image:get(4, 2) }, { 255, 0, 0, 255 })
        image:set(4, 2, 1, 2, 3)
        lu.assertEquals({ image.rawWidth, image:rawGet(8, 4) }, { 8, 1, 2, 3, 255 })
    end
    lu.assertEquals(sketch.notes, {})
end

function TestCodeaAssets.testWhatIsMissingGetsAStandInAndOneWarning()
    sketch.write({ ["Game/Logo.pdf"] = "%PDF /MediaBox [0 0 30 20]" })
    local codea = sketch.start([[
        sprite("Space Art:Red Ship", 32, 32, 20) sprite(asset.builtin.Space_Art.Red_Ship, 32, 32, 9)
        sound("Game Sounds One:Zap"):stop() sound(asset.downloaded.Game_Sounds_One.Zap)
        width = readImage(asset.Logo).width
    ]])
    lu.assertEquals({ sketch.inked(), codea.width, #sketch.notes }, { { 22, 22, 42, 42 }, 30, 3 })
    lu.assertStrContains(
        sketch.notes[1],
        "Game/Main.lua:1: warning: 'Space Art:Red Ship' is missing"
    )
    lu.assertErrorMsgContains("asset expected, got nil", codea.sprite, nil)
    lu.assertEquals({ codea.readImage("Documents:Unsaved"), codea.asset.Absent }, {})
    lu.assertEquals(codea.spriteSize(codea.asset.Absent), 64)
    lu.assertEquals(codea.readImage("Dropbox:Art").width, 64)
    lu.assertNil(sketch.start("local maker = saveImage").readImage("Dropbox:Art"))
end

function TestCodeaAssets.testWhatIsSavedGoesToTheDataFolderAndLasts()
    sketch.write({ ["Game/notes.txt"] = "shipped" })
    sketch.start([[
        local dot = image(2, 2)
        dot:set(1, 2, 9, 8, 7)
        saveImage("Documents:Dot", dot)
        saveText(asset.notes, readText("Project:notes") .. "\n12 more")
        local file = io.open((asset.documents .. "log.txt").path, "w")
        file:write("abc", 1):seek("set", 1)
        file:write("X"):close()
        saveLocalData("text", "a\0\r\n\"%41") saveProjectData("third", 1 / 3)
        saveGlobalData("on", false)
    ]])
    local codea = sketch.start()
    lu.assertEquals({ codea.readImage(codea.asset.documents.Dot):get(1, 2) }, { 9, 8, 7, 255 })
    lu.assertEquals(
        { codea.io.open("notes.txt"):read("l", "n", 2, "a") },
        { "shipped", 12, " m", "ore" }
    )
    lu.assertEquals(codea.readText(codea.asset.documents.log), "aXc1")
    lu.assertEquals(
        { codea.readLocalData("text"), codea.readProjectData("third") },
        { 'a\0\r\n"%41', 1 / 3 }
    )
    lu.assertEquals({ codea.readGlobalData("on", 1), codea.readLocalData("on", 1) }, { false, 1 })
    lu.assertErrorMsgContains("got table", codea.saveLocalData, "key", {})
    codea.saveImage("Documents:Dot", nil)
    codea.saveLocalData("text", nil)
    lu.assertEquals({ codea.readImage("Documents:Dot"), sketch.start().readLocalData("text") }, {})
    lu.assertItemsEquals(storage.list(sketch.folder .. "/Game"), { "Main.lua", "notes.txt" })
    lu.assertEquals(support.read(sketch.folder .. "/Game/notes.txt"), "shipped")
end

function TestCodeaAssets.testProjectsOfOneNameKeepTheirOwnDataEvenWhenMoved()
    local count = "runs = readProjectData('runs', 0) + 1 saveProjectData('runs', runs)"
    sketch.write({
        ["a/Game/Main.lua"] = count,
        ["b/Game/Main.lua"] = count,
        ["b/Game/Data.plist"] = "<plist><dict><key>runs</key><integer>10</integer></dict></plist>",
    })
    lu.assertEquals({ sketch.open("a/Game").runs, sketch.open("b/Game").runs }, { 1, 11 })
    assert(os.rename(sketch.folder .. "/a", sketch.folder .. "/c"))
    lu.assertEquals({ sketch.open("c/Game").runs, sketch.open("b/Game").runs }, { 2, 12 })
end

function TestCodeaAssets.testTheFirstFormatOfDataStillOpens()
    local first = support.read("tests/fixtures/codea-data-1.txt")
    sketch.write({ ["data/codea/global.txt"] = first })
    local codea, values = sketch.start("saveGlobalData('best', 1) saveGlobalData('best', 1200)"), {}
    for _, key in ipairs(codea.listGlobalData()) do
        values[key] = codea.readGlobalData(key)
    end
    local name, share = 'Zoë "Z"\n100%', 0.10000000000000002
    lu.assertEquals(
        values,
        { best = 1200, far = -math.huge, muted = false, name = name, share = share, whole = 3 }
    )
    sketch.run:save()
    lu.assertEquals(support.read(sketch.folder .. "/data/codea/global.txt"), first)
end

function TestCodeaAssets.testDataThatCannotBeReadIsLeftAlone()
    for text, complaint in pairs({
        ["undercroft-codea-data 2\n"] = "global.txt:1: saved by a newer Undercroft",
        ['undercroft-codea-data 1\n"cut" "sho'] = 'global.txt:2: expected "KEY" VALUE',
    }) do
        sketch.write({ ["data/codea/global.txt"] = text })
        lu.assertEquals(sketch.start("saveGlobalData('a', 1)").readGlobalData("a"), 1)
        sketch.run:save()
        lu.assertStrContains(table.remove(sketch.notes), complaint)
        lu.assertEquals(support.read(sketch.folder .. "/data/codea/global.txt"), text)
    end
end
