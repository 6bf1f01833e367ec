-- A mod's files as people really save, name and zip them: each works, or gets a message.
local lu = require("luaunit")
local paint = require("engine.paint")
local shell = require("shell")

TestAuthorsFiles = { setUp = shell.setUp, tearDown = shell.tearDown }

local SQUARE = '<svg width="64" height="64"><rect width="64" height="64" fill="red"/></svg>'

local function write(name, bytes)
    shell.write(shell.folder .. "/" .. name, bytes)
end

local function inScratch(command)
    assert(os.execute(("cd %s && %s"):format(shell.quote(shell.folder), command)))
end

---What starting a game prints on standard error, and its status.
local function play(arguments)
    local status, _, errors = shell.run("--text --seed 1 --data-dir data " .. arguments)
    return errors, status
end

local function assertPlaysQuietly(arguments)
    lu.assertEquals({ play(arguments) }, { "", 0 })
end

local function assertLines(text, starts)
    for _, start in ipairs(starts) do
        lu.assertStrContains("\n" .. text, "\n" .. start)
    end
    lu.assertEquals(select(2, text:gsub("\n", "")), #starts, text)
end

local function vault(name, map, legend)
    return ('dungeon.register.vault("%s", { legend = { %s },\nmap = [[%s]] })'):format(
        name,
        legend or "",
        map
    )
end

function TestAuthorsFiles.testWhatLoadsButCannotBeMeantPlaysAndIsNamedByCheckAndDev()
    shell.mod("m", "m", {
        ["imp.lua.txt"] = "",
        ["imp.svg.xml"] = SQUARE,
        ["roar.wav"] = "",
        ["latin.lua"] = '\nlocal _ = "Caf\233"',
        ["Tests/arena.lua"] = "",
        ["Replace/princess.svg"] = SQUARE,
        ["art/replace/bat.svg"] = SQUARE,
        ["replace/slime.jpg"] = "",
        ["sign.svg"] = '<svg width="64" height="64">\r\n<text>A</text></svg>',
        ["tabs.lua"] = vault("tabs", "\n\t...\n    ...\n"),
        ["first.lua"] = vault("first", "....\n    ....\n"),
        ["gap.lua"] = vault("gap", "\n  ...\n\n  ...\n"),
        ["rock.lua"] = vault("rock", ".#.", '["#"] = "statue"'),
        ["fine.lua"] = vault("fine", "\n\t.....\n\t  .\n\t"),
        ["README.txt"] = "",
        ["photo.jpg"] = "",
        ["old.lua.bak"] = "",
    })
    shell.edit("m/mod.lua", "api = 1,", 'api = 1, author = "Sam",\ndepends = { "other" },')
    assertPlaysQuietly("--mod m")

    local expected = {
        "m/mod.lua:2: the field 'depends' is passed over",
        "m/imp.lua.txt:1: this file is passed over; save it as plain text named 'imp.lua'",
        "m/imp.svg.xml:1: this file is passed over; save it as plain text named 'imp.svg'",
        "m/roar.wav:1: ",
        "m/latin.lua:2: this is not UTF-8",
        "m/Tests/arena.lua:1: this runs as content",
        "m/Replace/princess.svg:1: this replaces nothing",
        "m/art/replace/bat.svg:1: this replaces nothing",
        "m/replace/slime.jpg:1: this file is passed over",
        "m/sign.svg:2: <text> is not drawn",
        "m/tabs.lua:2: vault 'm:tabs': its rows do not line up, as they are indented with both",
        "m/first.lua:2: vault 'm:first': its rows do not line up; start the first",
        "m/gap.lua:2: vault 'm:gap': a blank line in the map is dropped",
        "m/rock.lua:1: vault 'm:rock': the legend's '#' is passed over",
    }
    local status, _, errors = shell.run("check m --seeds 1")
    lu.assertEquals(status, 1)
    assertLines(errors, expected)
    errors, status = play("--mod m --dev")
    lu.assertEquals(status, 0)
    assertLines(errors, expected)
end

function TestAuthorsFiles.testAMisspeltFieldThatDecidesLoadingIsStillRefused()
    shell.mod("m", "m", {})
    shell.edit("m/mod.lua", "requires", "require")
    lu.assertEquals(
        { play("--mod m") },
        { "m/mod.lua:1: unknown field 'require'; did you mean 'requires'?\n", 1 }
    )
end

function TestAuthorsFiles.testAPictureThatCannotBeASpriteIsAFaultOnlyIfItIsNamed()
    shell.mod("m", "m", { ["logo.svg"] = SQUARE, ["web/logo.svg"] = SQUARE })
    shell.succeed("--seed 1 --headless --frames 1 --screenshot m/shot.png")
    shell.succeed("check m --seeds 1")
    shell.mod("m", "m", {
        ["a.lua"] = 'dungeon.register.thing("shot", { name = "S" }) return "logo"',
    })
    assertLines(play("--mod m"), {
        "m/shot.png:1: a PNG sprite may have at most 1024 pixels a side",
        "m/web/logo.svg:1: there is already a sprite named 'logo', in m/logo.svg",
    })
end

function TestAuthorsFiles.testAnUnusedPictureAmongTheSpritesIsNamed()
    local source = 'dungeon.register.thing("rock", { name = "Rock" })'
    shell.mod("m", "m", { ["a.lua"] = source, ["art/rock.svg"] = SQUARE, ["art/old.svg"] = SQUARE })
    local _, _, errors = shell.run("check m --seeds 1")
    assertLines(errors, { "m/art/old.svg:1: this sprite is never shown" })
end

function TestAuthorsFiles.testALinkInAModIsNamed()
    shell.mod("m", "m", {})
    assert(os.execute(("ln -s mod.lua %s/m/imp.lua"):format(shell.quote(shell.folder))))
    shell.succeed("--text --seed 1 --mod m")
    local status, _, errors = shell.run("check m --seeds 1")
    lu.assertEquals({ status, errors }, { 1, "m/imp.lua: a link, which is not followed\n" })
end

function TestAuthorsFiles.testWhatAFailingTestSaysStaysText()
    shell.mod("m", "m", { ["tests/test_m.lua"] = 'function testIt() error("A\\27[2J") end' })
    lu.assertStrContains(select(2, shell.run("test m")), "A\u{FFFD}[2J")
end

function TestAuthorsFiles.testACaughtErrorLeavesATestItsOwnFields()
    shell.mod("m", "m", {
        ["tests/test_m.lua"] = [[local lu = require("luaunit")
            function testIt()
                local scenario = require("dungeon.Scenario")("@s", { s = "slime" })
                scenario.player.mark = 1
                scenario:roll(true)
                lu.assertError(scenario.play, scenario, "east")
                lu.assertEquals(scenario.player.mark, 1)
                lu.assertIsTable(scenario.player)
            end]],
    })
    shell.succeed("test m")
end

function TestAuthorsFiles.testCheckTriesAMigration()
    local source =
        'dungeon.register.migration("m", { version = "1", migrate = function(run) %s end })'
    shell.mod("m", "m", { ["m.lua"] = source:format("run.gone.count = 1") })
    lu.assertStrContains(select(3, shell.run("check m --seeds 1")), "m/m.lua:1: attempt to index")
end

function TestAuthorsFiles.testASpriteKeepsItsShape()
    local wide = '<svg width="64" height="32"><rect width="64" height="32" fill="#f0f"/></svg>'
    shell.mod("m", "m", { ["replace/princess.svg"] = wide })
    shell.succeed("--headless --seed 1 --frames 60 --screenshot s.png --mod m")
    local picture = assert(paint.decode(shell.read(shell.folder .. "/s.png")))
    local area, widest = 0, 0
    for y = 1, 799 do
        local width = 0
        for x = 1, 1279 do
            -- The light tints the hero, but cannot give her any green.
            local pixel = picture:get(x, y)
            width = width + (pixel & 0x80FF80 == 0x800080 and 1 or 0)
        end
        area, widest = area + width, math.max(widest, width)
    end
    lu.assertAlmostEquals(area / widest ^ 2, 0.5, 0.05)
end

function TestAuthorsFiles.testWhatAWordProcessorLeavesIsNamed()
    shell.mod("m", "m", {
        ["quotes.lua"] = 'local _, _ = "—", “imp”',
        ["closing.lua"] = 'local _ = "imp”\n',
        ["space.lua"] = "\nlocal\u{A0}_ = 1",
        ["dash.lua"] = "local _ = 3 – 1",
        ["nul.lua"] = "local _ = 1\0",
        ["latin.lua"] = "local caf\233 = 1",
        ["map.lua"] = vault("cell", ".\u{A0}."),
    })
    write("m/rich.lua", "{\\rtf1\\ansi local _ = 1}")
    assertLines(play("--mod m"), {
        "m/quotes.lua:1: Lua cannot read a curly quote (U+201C)",
        "m/closing.lua:1: unfinished string near '\"imp”'; a curly quote does not end a string",
        "m/space.lua:2: Lua cannot read a no-break space (U+00A0)",
        "m/dash.lua:1: Lua cannot read a long dash (U+2013)",
        "m/nul.lua:1: Lua cannot read a control character (U+0000)",
        "m/latin.lua:1: Lua cannot read text that is not UTF-8",
        "m/map.lua:2: vault 'm:cell': a no-break space (U+00A0) is not in the legend",
        "m/rich.lua:1: this file is rich text",
    })
end

function TestAuthorsFiles.testOneFaultyItemOfAListGivesOneMessage()
    shell.mod("m", "m", {
        ["a.lua"] = 'dungeon.register.sound("a", { notes = { { pitch = 440, length = 5.1 } } })',
        ["b.lua"] = 'dungeon.register.sound("b", { notes = { 440 } })',
        ["c.lua"] = 'dungeon.register.sound("c", { notes = {} })',
    })
    assertLines(play("--mod m"), {
        "m/a.lua:1: sound 'm:a': 'length' must be at most 5",
        "m/b.lua:1: sound 'm:b': each of 'notes' must be a table",
        "m/c.lua:1: sound 'm:c': 'notes' must list 1 to 64",
    })
end

function TestAuthorsFiles.testAModIsFoundBesideOtherFilesOrItsMisnamedManifestIsNamed()
    shell.mod("m", "m", {})
    inScratch("echo hello >README.txt && zip -qr m.zip m README.txt && mv m/mod.lua m/mod.lua.txt")
    assertPlaysQuietly("--mod m.zip")
    lu.assertStrContains(play("--mod m"), "it has no mod.lua at its top, only 'mod.lua.txt'")
end

TestInstalledMods = { setUp = shell.setUp, tearDown = shell.tearDown }

local function installTwins()
    for folder, version in pairs({ twin = "2", ["twin-old"] = "1" }) do
        shell.mod("data/mods/" .. folder, "twin", { ["a.lua"] = ("print(%s)"):format(version) })
        shell.edit("data/mods/" .. folder .. "/mod.lua", '"1"', '"' .. version .. '"')
    end
end

function TestInstalledMods.testOfTwoCopiesTheOnePassedOverIsNamed()
    installTwins()
    local warning = "data/mods/twin: version 2 of the mod 'twin' is passed over for version 1 in "
    lu.assertEquals({ play("") }, { "1\n" .. warning .. "data/mods/twin-old\n", 0 })
    shell.mod("mine", "twin", {})
    assertPlaysQuietly("--mod mine --mod ./mine")
end

function TestInstalledMods.testTheCopyThatIsOnIsPlayedAndReplayed()
    installTwins()
    write("data/mods-off.txt", "twin-old\n")
    lu.assertEquals({ play("") }, { "2\n", 0 })
    local _, errors = shell.succeed("replay --verify data/runs/run-0001.recording --data-dir data")
    lu.assertEquals(errors, "2\n")
end

function TestInstalledMods.testWhatCannotBeReadIsNamed()
    shell.mod("data/mods/m", "m", {})
    write("data/mods/swamp.7z", "")
    write("data/mods/notes.txt", "")
    write("data/mods-off.txt", "\255\254m\0\n\0")
    local errors, status = play("")
    lu.assertEquals(status, 0)
    assertLines(errors, {
        "data/mods/swamp.7z: passed over; a mod is a folder or a zip",
        "data/mods-off.txt:1: this file is UTF-16; save it as UTF-8; so every installed mod is on",
    })
end

function TestInstalledMods.testRequiringAModOfTheOtherGameSaysSo()
    shell.mod("a", "a", {}, '"b"')
    shell.mod("data/mods/b", "b", {})
    shell.edit("data/mods/b/mod.lua", "api = 1,", 'api = 1, game = "asteroids",')
    lu.assertStrContains(play("--mod a"), "requires the mod 'b', which is for another game")
end
