-- Whole levels by hand: as text, and as Tiled saves them.
local json = require("engine.base.json")
local lu = require("luaunit")
local shell = require("shell")

local FIXTURES = "tests/fixtures/tiled"
local LEGEND = [[{ s = "slime", k = "key", L = "locked_door", ["+"] = "door", [">"] = "way_down" }]]

local function drawn(map)
    local source = 'dungeon.register.layout("den", { name = "Den", map = [[\n%s]], legend = %s })'
    shell.newMod("hand", { ["den.lua"] = source:format(map, LEGEND) })
end

local function fromFile(name, bytes)
    local source = 'dungeon.register.layout("den", { name = "Den", file = "maps/%s" })'
    shell.newMod("hand", { ["den.lua"] = source:format(name) })
    shell.copy(FIXTURES, "hand/maps")
    os.execute(("cd %s/hand/maps && rm $(ls *.tmj | grep -vx '%s')"):format(shell.folder, name))
    if bytes then
        shell.write(shell.folder .. "/hand/maps/" .. name, bytes)
    end
end

local function level()
    return json.read((shell.succeed("map --seeds 1 --json --layout hand:den --mod hand")))
end

local function assertRefused(words)
    local status, _, errors = shell.run("map --seeds 1 --mod hand")
    lu.assertEquals(status, 1, words)
    lu.assertStrContains(errors, words)
    return errors
end

TestTextLevels = { setUp = shell.setUp, tearDown = shell.tearDown }

function TestTextLevels.testItIsExactlyAsDrawn()
    drawn("#######\n#@.#s.#\n#k.L.>#\n#######")
    local made = level()
    lu.assertEquals({ made.start, made.exit }, { { 1, 2 }, { 5, 1 } })
    lu.assertEquals(made.rooms[2], { 0, 1, 1, 2, 2, 2, 0 })
    lu.assertEquals(#made.things, 3)
    local door = made.connections[1]
    lu.assertEquals({ door.kind, door.from, door.to }, { "locked_door", { 2, 1 }, { 3, 1 } })
    shell.succeed("check hand")
end

function TestTextLevels.testTheDocsExampleIsSound()
    shell.newMod("hand", { ["a.lua"] = shell.read("docs/levels.md"):match("```lua\n(.-)```") })
    shell.succeed("check hand")
end

function TestTextLevels.testDoubleDoorsAndLoopsAreWalkable()
    drawn("#######\n#@.+..#\n#..+.>#\n#.###.#\n#..+..#\n#######")
    lu.assertEquals(#level().connections, 3)
    shell.succeed("check hand")
end

function TestTextLevels.testAFileSavedOnWindowsIsTheSame()
    drawn("#####\n#@.>#\n#####")
    local wanted = level()
    shell.edit("hand/den.lua", "map = [[\n#####\n#@.>#\n#####]]", 'file = "maps\\\\den.txt"')
    shell.copy(FIXTURES .. "/tiles.tsx", "hand/maps/den.txt")
    shell.write(shell.folder .. "/hand/maps/den.txt", "\u{FEFF}#####\r\n#@.>#\r\n#####\r\n")
    lu.assertEquals(level(), wanted)
end

function TestTextLevels.testFaultsAreGivenTheirPlace()
    local cases = {
        ["@.#.>"] = "the floor at row 1, column 5 cannot be reached",
        ["...>"] = "it has no start",
        ["@.@>"] = "a second start at row 1, column 3",
        ["@.\n?>"] = "at row 2, column 1: '?'",
        ["@+.\n..>"] = "the door at row 1, column 2 needs floor on two opposite sides",
        ["@" .. ("."):rep(150)] = "longer than 150 cells",
    }
    for map, words in pairs(cases) do
        drawn(map)
        lu.assertStrContains(assertRefused(words), "hand/den.lua:1: layout 'hand:den'")
    end
end

function TestTextLevels.testCheckFindsThatThereIsNoWayThrough()
    for map, words in pairs({ ["@.L.k>"] = "the exit cannot be reached", ["@.."] = "no exit" }) do
        drawn(map)
        lu.assertStrContains(select(3, shell.run("check hand")), words)
    end
end

function TestTextLevels.testASavedChangeRemakesTheLevelRoundTheHero()
    shell.newMod("errand", { ["campaign.lua"] = shell.smallCampaign() })
    local game = shell.converse("--seed 1 --mod errand --data-dir data")
    game.send("east")
    shell.edit("errand/campaign.lua", '"@...X"', '"@......X"')
    lu.assertStrContains(game.send("map"), ". @ . . . . . E")
    shell.edit("errand/campaign.lua", '"@......X"', '"@..#...X"')
    lu.assertStrContains(game.send("east"), "cannot be reached")
    lu.assertStrContains(game.send("map"), ". . @ . . . . E")
    game.close()
    shell.edit("errand/campaign.lua", '"@..#...X"', '"@.X"')
    local resumed = shell.succeed("--text --mod errand --data-dir data", "map\n")
    lu.assertStrContains(resumed, ". . @ . . . . E")
end

TestTiledLevels = { setUp = shell.setUp, tearDown = shell.tearDown }

local function plainMap()
    return shell.read(FIXTURES .. "/csv.tmj")
end

function TestTiledLevels.testTilesAndObjectsAreWhereTiledShowsThem()
    fromFile("csv.tmj")
    local made, things = level(), {}
    for _, thing in ipairs(made.things) do
        things[thing.kind] = thing.at
    end
    lu.assertEquals(made.start, { 1, 3 })
    lu.assertEquals(things, { slime = { 5, 3 }, powder_keg = { 2, 1 }, way_down = { 6, 1 } })
    lu.assertEquals(made.connections[1].to, { 3, 2 })
    lu.assertEquals(made.elements, {
        { kind = "oil", at = { 4, 1 }, amount = 7 },
        { kind = "oil", at = { 5, 1 }, amount = 7 },
    })
    shell.succeed("check hand")
end

function TestTiledLevels.testEveryEncodingGivesTheSameLevel()
    fromFile("csv.tmj")
    local wanted = level()
    for _, name in ipairs({ "base64.tmj", "zlib.tmj", "gzip.tmj" }) do
        fromFile(name)
        lu.assertEquals(level(), wanted, name)
    end
    fromFile("csv.tmj", "\u{FEFF}" .. plainMap():gsub("\n", "\r\n"))
    lu.assertEquals(level(), wanted)
end

function TestTiledLevels.testWhatIsNotReadIsRefusedByName()
    local map, zlib = plainMap(), shell.read(FIXTURES .. "/zlib.tmj")
    local cases = {
        { "it is isometric", map:gsub("orthogonal", "isometric") },
        { "it is infinite", map:gsub('"infinite":false', '"infinite":true') },
        { "of the type imagelayer", map:gsub("objectgroup", "imagelayer") },
        { "(ellipse)", map:gsub('"point":true', '"ellipse":true') },
        { "from a template", map:gsub('"point":true', '"template":"a.tx"') },
        { "compressed with zstd", zlib:gsub('"zlib"', '"zstd"') },
        { "damaged or cut short", zlib:gsub('"data":"eJ.......', '"data":"eJAAAAAAA') },
        { "unknown kind 'slim'", map:gsub("Slime", "Slim") },
        { "its tileset gone.tsx", map:gsub("tiles.tsx", "gone.tsx") },
        { "is outside the mod", map:gsub("tiles.tsx", "../../tiles.tsx") },
        { "is off the map", map:gsub('"x":24', '"x":2400') },
        { "a side may be 1 to 150", map:gsub('"width":8', '"width":80000') },
        { "it is cut short", map:sub(1, 700) },
        { "it is empty", "" },
        { "it is XML", '<?xml version="1.0"?><map/>' },
        { "it is not JSON", "\137PNG\r\n" },
        { "this file is UTF-16", "\255\254" .. map:gsub(".", "%0\0") },
        { "larger than the limit", map .. (" "):rep(1 << 20) },
        { "it is nested too deeply", '{"a":' .. ("["):rep(100000) .. "}" },
        {
            "'layers' is missing, or is no table",
            '{"layers":3,' .. map:gsub('"layers"', '"x"'):sub(2),
        },
    }
    for _, case in ipairs(cases) do
        fromFile("csv.tmj", case[2])
        lu.assertStrContains(assertRefused(case[1]), "maps/csv.tmj: ")
    end
end

function TestTiledLevels.testTheGameGoesOnWithoutALevelThatIsFaulty()
    fromFile("csv.tmj", "{")
    shell.edit("hand/den.lua", "name =", "depths = { 1, 1 }, frequency = 9999, name =")
    lu.assertStrContains(
        select(2, shell.run("--text --seed 1 --mod hand", "wait\nstatus\n")),
        "turn=1"
    )
end

function TestTiledLevels.testAChangeToTheMapOrItsTilesetIsReloadedAndFingerprinted()
    fromFile("csv.tmj")
    local game = shell.converse("--seed 1 --dev --mod hand --data-dir data")
    game.send('lua depth(1, "hand:den")', "lua reveal()")
    shell.edit("hand/maps/tiles.tsx", 'type="way_down"', 'type="side_way"')
    lu.assertStrContains(game.send('lua #level:entities("side_way")'), "reloaded.")
    lu.assertStrContains(game.send('lua "ways: " .. #level:entities("side_way")'), "ways: 1")
    game.send("wait")
    game.close()
    lu.assertStrContains(shell.read(shell.folder .. "/data/runs/run-0001.recording"), "!content")
end
