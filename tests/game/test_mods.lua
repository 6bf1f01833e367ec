local lu = require("luaunit")
local shell = require("shell")

local function inScratch(command)
    assert(os.execute(("cd %s && %s"):format(shell.quote(shell.folder), command)))
end

---What a line of Lua gives at the console of a new game.
local function evaluate(arguments, code)
    local status, output, errors = shell.run("--text --dev --seed 1 " .. arguments, "lua " .. code)
    return output:match(".*  Oil %d+\n([^\n]*)"), errors, status
end

local function renaming(name)
    return { ["a.lua"] = ('dungeon.patch.monster("slime", { name = "%s" })'):format(name) }
end

local SLIME = 'dungeon.definition("slime").name'

TestMods = { setUp = shell.setUp, tearDown = shell.tearDown }

function TestMods.testReplacePatchTuneAndOwnNames()
    shell.mod("m", "m", {
        ["a.lua"] = [[
            dungeon.tune("playerHealth", 33)
            dungeon.patch.monster("slime", { strategy = "calm", health = { 50, 50 } })
            dungeon.replace.item("tonic", { name = "cordial" })
            dungeon.register.item("key", { name = "other key", sprite = "key" })
            local Calm = dungeon.extend("strategy", "calm")
            function Calm:selectMove(range) return Calm._base.selectMove(self, range + 1) end
            dungeon.register.strategy("calm", Calm)
            dungeon.register.command("gift", { help = "a key", perform = function(run)
                run.player:receive("key")
                run:after(0, { type = "m:later" })
                return true
            end })
            dungeon.register.listener("later", { event = "m:later", handle = function(_, run)
                run.player.gold = 9
            end })
        ]],
    })
    local code = [[player.sheet.health, spawn("slime").strategy, ]]
        .. SLIME
        .. [[, dungeon.definition("tonic").name, dungeon.definition("key").name]]
    lu.assertEquals(
        { evaluate("--mod m", code) },
        { "33  m:calm  Pink Slime  cordial  key", "", 0 }
    )
    local _, output = shell.run("--text --seed 1 --mod m", "gift")
    lu.assertStrContains(output, "Gold 9  Lamp bright  Oil 598\nDot takes the other key.")
end

function TestMods.testAModsOwnClassAndStatusOutlastASave()
    shell.mod("m", "m", {
        ["a.lua"] = [[
            local Tally = class()
            function Tally:bump() self.count = (self.count or 0) + 1 return self.count end
            dungeon.stateClass("Tally", Tally)
            dungeon.register.status("glow", { name = "Glow" })
            dungeon.register.command("tally", { help = "", perform = function(run)
                run.tally = run.tally or Tally()
                run:say(("%d %s"):format(run.tally:bump(), run.player:hasStatus("glow")))
                run.player:addStatus("glow", 5)
            end })
        ]],
    })
    local _, first = shell.run("--text --seed 1 --mod m --data-dir data", "tally")
    local _, second = shell.run("--text --mod m --data-dir data", "tally")
    lu.assertStrContains(first, "\n1 false\n")
    lu.assertStrContains(second, "\n2 true\n")
end

function TestMods.testASpriteCanBeReplaced()
    local function firstFrame(arguments)
        lu.assertEquals(
            shell.run("--headless --seed 1 --frames 60 --screenshot s.png " .. arguments),
            0
        )
        return shell.read(shell.folder .. "/s.png")
    end
    local square = '<svg width="64" height="64"><rect width="64" height="64" fill="red"/></svg>'
    shell.mod("own", "own", { ["princess.svg"] = square })
    shell.mod("over", "over", { ["replace/princess.svg"] = square })
    local usual = firstFrame("")
    lu.assertTrue(firstFrame("--mod own") == usual)
    lu.assertFalse(firstFrame("--mod over") == usual)
end

function TestMods.testLoadOrderAndConflicts()
    shell.mod("data/mods/a", "a", renaming("A"), '"b"')
    shell.mod("data/mods/b", "b", renaming("B"))
    shell.mod("c", "c", renaming("C"))
    local name, errors, status = evaluate("--data-dir data", SLIME)
    lu.assertEquals({ name, status }, { "A", 0 })
    lu.assertStrContains(errors, "data/mods/a/a.lua:1: the mods 'b' and 'a' both change 'name'")
    lu.assertEquals(evaluate("--data-dir data --mod c", SLIME), "C")

    shell.write(shell.folder .. "/data/mods-off.txt", "\u{FEFF}b \r\n")
    name, errors, status = evaluate("--data-dir data", SLIME)
    lu.assertEquals({ name, status }, { "Pink Slime", 1 })
    lu.assertStrContains(errors, "requires the mod 'b', which is missing or switched off")
end

function TestMods.testTheModsScreenTurnsOneOff()
    shell.mod("data/mods/a", "a", renaming("A"))
    local presses = { "Right", "Down", "Return", "Return" }
    for frame, key in ipairs(presses) do
        presses[frame] = ("%d key %s down"):format(frame, key)
    end
    shell.write(shell.folder .. "/keys", table.concat(presses, "\n"))
    lu.assertEquals(shell.run("--headless --data-dir data --input keys"), 0)
    lu.assertEquals(evaluate("--data-dir data", SLIME), "Pink Slime")
end

local VAULT = [==[
dungeon.tune("vaultChance", 100)
dungeon.register.vault("cell", { depths = { 1, 1 },
    legend = { s = "statue", ["é"] = { "gold", amount = 5 } },
    map = [[
        .....
        .s.é.
        ....
    ]] })
]==]

function TestMods.testFilesAsAuthorsSaveThem()
    local function mapWith(path)
        return { shell.run("map --seeds 1..2 --json --mod " .. shell.quote(path)) }
    end
    shell.mod("clean", "m", { ["vault.lua"] = VAULT })
    local clean = mapWith("clean")
    lu.assertEquals({ clean[1], clean[3] }, { 0, "" })
    lu.assertNotEquals(clean[2], (select(2, shell.run("map --seeds 1..2 --json"))))

    local folder = "mön 字 ?; mod"
    local litter = "this is not Lua"
    shell.mod(folder, "m", {
        [".vault.lua.swp"] = litter,
        ["vault.lua~"] = litter,
        [".#vault.lua"] = litter,
        ["._vault.lua"] = litter,
    })
    local source = 'local dungeon = require("dungeon")\n' .. VAULT
    local saved = "\u{FEFF}" .. source:gsub("%.\n", ".  \n"):gsub("\n", "\r\n"):gsub("\r\n$", "")
    shell.write(shell.folder .. "/" .. folder .. "/vaült 字.lua", saved)
    lu.assertEquals(mapWith(folder .. "/"), clean)

    inScratch(
        "mkdir -p __MACOSX/clean && echo junk >__MACOSX/clean/._vault.lua && echo junk >.DS_Store"
    )
    inScratch("zip -qr mac.zip clean __MACOSX .DS_Store && cd clean && zip -qr ../flat.ZIP .")
    lu.assertEquals(mapWith("mac.zip"), clean)
    lu.assertEquals(mapWith("flat.ZIP"), clean)

    shell.write(shell.folder .. "/clean/vault.lua", "\255\254" .. source:gsub(".", "%0\0"))
    lu.assertStrContains(mapWith("clean")[3], "clean/vault.lua:1: this file is UTF-16")
end

function TestMods.testWhatIsNoModOrTooBigIsRefused()
    shell.mod("many", "many", {})
    shell.mod("bomb", "bomb", {})
    shell.mod(
        "nosy",
        "nosy",
        { ["a.lua"] = 'require("../many/mod")', ["b.lua"] = 'require("engine.storage")' }
    )
    shell.mod("future", "future", {})
    shell.write(shell.folder .. "/future/mod.lua", 'return {\nid = "f", version = "1",\napi = 3 }')
    inScratch("mkdir empty && mkfifo pipe.zip && echo text >bad.zip && truncate -s 40M big.zip")
    inScratch("cd many && seq 2001 | xargs touch")
    inScratch("truncate -s 100M bomb/a.lua && zip -qr1 bomb.zip bomb")
    local cases = {
        absent = "absent: No such file",
        empty = "empty: not a mod",
        ["pipe.zip"] = "not a folder or a zip",
        ["bad.zip"] = "bad.zip: cannot be opened",
        ["big.zip"] = "larger than the limit",
        ["bomb.zip"] = "bomb.zip/bomb/a.lua: larger than the limit",
        many = "many: it has more than 2000",
        nosy = "nosy/b.lua:1: unknown module 'engine.storage'",
        future = "future/mod.lua:3: this mod needs API 3",
    }
    for path, mention in pairs(cases) do
        local status, _, errors = shell.run("map --seeds 1 --mod " .. path)
        lu.assertEquals(status, 1, path)
        lu.assertStrContains(errors, mention)
    end
end

function TestMods.testASaveNamesTheModThatItNeeds()
    lu.assertEquals(shell.run("new-mod swamp"), 0)
    evaluate("--mod swamp --data-dir data", 'spawn("newt")')
    local status, _, errors = shell.run("--text --data-dir data")
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "this run needs the mod 'swamp'")
    lu.assertEquals(shell.run("--text --data-dir data --mod swamp"), 0)
end

function TestMods.testWhereLuaCannotBeStoppedTheProgramEndsAndKeepsTheTurns()
    shell.mod("m", "m", {
        ["a.lua"] = [[dungeon.register.command("stall", { help = "", perform = function()
            return ("a"):rep(5000):find(("a-"):rep(20) .. "b")
        end })]],
    })
    local status, _, errors =
        shell.run("--text --seed 1 --mod m --data-dir data", "wait\nwait\nstall\nwait")
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "cannot be interrupted")
    lu.assertStrContains(errors, "\nm/a.lua:2: it is stuck here")
    lu.assertStrContains(select(2, shell.run("--text --data-dir data", "status")), "\nturn=2 ")
end

function TestMods.testAModThatHoardsMemoryLosesNoTurn()
    shell.mod("m", "m", {
        ["a.lua"] = [[local hoard
            dungeon.register.command("hoard", { help = "", perform = function(run)
                run.player.gold = 99
                while true do hoard = { hoard } end
            end })]],
    })
    local arguments = "--text --seed 1 --mod m --memory 32 --data-dir data"
    local status, output, errors = shell.run(arguments, "wait\nstatus\nhoard\nstatus")
    lu.assertEquals(
        { status, errors:match(".-\n") },
        { 1, "m/a.lua:2: scripts may use at most 32 MB of memory\n" }
    )
    local before, after = output:match("(turn=1 .-\n).*(turn=.-\n)")
    lu.assertEquals(after, before)
    lu.assertStrContains(select(2, shell.run("--text --data-dir data", "status")), before)
end

TestTools = { setUp = shell.setUp, tearDown = shell.tearDown }

function TestTools.testCheckReportsEveryFaultInOnePass()
    local stats = "health = { 1, 2 }, strength = { 1, 2 }, speed = { 1, 2 }"
    local function monster(name, rest)
        return ('dungeon.register.monster("%s", { name = "M", %s,\n%s })'):format(name, stats, rest)
    end
    local function strategy(name, body)
        local source = 'local S = class(dungeon.Strategy)\n%s\ndungeon.register.strategy("%s", S)'
        return source:format(body, name)
    end
    shell.mod("m", "m", {
        ["syntax.lua"] = "\nlocal = 3",
        ["field.lua"] = monster("a", 'sprite = "bat", stratgy = "calm"'),
        ["name.lua"] = monster("b", 'sprite = "bat", strategy = "nsty"'),
        ["type.lua"] = monster("c", 'sprite = "bat", armour = "thick"'),
        ["art.lua"] = monster("d", 'sprite = "batt"'),
        ["bare.lua"] = monster("e", ""),
        ["stored.lua"] = strategy(
            "f",
            "function S:decide(_, s) s.plan = function() end return dungeon.Moves.stay end"
        ),
        ["range.lua"] = strategy(
            "g",
            "function S:selectMove(r) return r == 7 and (nil)[1] or dungeon.Moves.stay end"
        ),
        ["move.lua"] = strategy(
            "h",
            "function S:selectMove(r) return dungeon.Moves.stay or dungeon.Moves.randm end"
        ),
        ["method.lua"] = strategy("i", "function S:selectMoev() end"),
        ["event.lua"] = 'dungeon.register.listener("j", { handle = print,\nevent = "dide" })',
        ["vault.lua"] = 'dungeon.register.vault("k", { map = ".x.",\nlegend = { x = "statu" } })',
        ["number.lua"] = '\ndungeon.tune("nastyChanse", 1)',
        ["dot.lua"] = strategy("n", "function S.selectMove(range) return range end"),
        ["key.lua"] = 'dungeon.register.command("o", { help = "", perform = print,\nkey = "x" })',
        ["half.lua"] = [[dungeon.register.status("p", { name = "P",
            tick = function(creature) creature:hurt(creature.sheet.maxHealth / 8) end })]],
        ["call.lua"] = [[dungeon.register.item("q", { name = "Q", sprite = "key",
            use = function(player) player.heal(3) end })]],
        ["echo.lua"] = [[dungeon.register.listener("r", { event = "died",
            handle = function(event, run) run:emit(event) end })]],
        [("long_"):rep(15) .. "name.lua"] = "\nlocal _ = 1 + {}",
        ["half.svg"] = "<svg width='9'",
        ["layout.lua"] = [[dungeon.register.layout("l", { name = "L", build = function(maker)
            maker:rectangle(1, 1, 5, 5)
            maker:rectangle(6, 1, 9, 1)
        end })
        dungeon.register.furnisher("l", { order = 1, furnish = function(level)
            local isBlocked = level.run.seed == 17 and level:definition().id == "m:l"
            if isBlocked then level:spawn("barrel", level:tile(9, 1)) end
        end })]],
    })
    local status, _, errors = shell.run("check --mod m --seeds 15..20")
    lu.assertEquals(status, 1)
    for _, expected in ipairs({
        "m/syntax.lua:2: <name> expected",
        "m/field.lua:2: monster 'm:a': unknown field 'stratgy'; did you mean 'strategy'?",
        "m/name.lua:2: monster 'm:b': unknown strategy 'nsty'; did you mean 'nasty'?",
        "m/type.lua:2: monster 'm:c': 'armour' must be a whole number",
        "m/art.lua:2: monster 'm:d': unknown sprite 'batt'; did you mean 'bat'?",
        "m/bare.lua:1: monster 'm:e': it has no sprite",
        "m/stored.lua:2: this function is stored in field 'plan'",
        "m/range.lua:2: attempt to index a nil value (strategy 'm:g' at range 7)",
        "m/move.lua:2: unknown move 'randm'; did you mean 'random'?",
        "m/method.lua:2: strategy 'm:i': unknown member 'selectMoev'; did you mean 'selectMove'?",
        "m/event.lua:2: listener 'm:j': unknown event 'dide'; did you mean 'died'?",
        "m/vault.lua:2: vault 'm:k': unknown kind 'statu'; did you mean 'statue'?",
        "m/number.lua:2: unknown number 'nastyChanse'; did you mean 'nastyChance'?",
        "m/" .. ("long_"):rep(15) .. "name.lua:2: attempt to perform arithmetic",
        "m/half.svg:1: this SVG is cut short",
        "m/dot.lua:2: strategy 'm:n': write ':selectMove', not '.selectMove'",
        "m/key.lua:2: command 'm:o': the key 'x' is taken",
        "m/half.lua:2: damage must be a whole number, 0 or more, not 2.5",
        "m/echo.lua:2: events are causing one another without end",
        "m/layout.lua:1: the floor at (10, 1) cannot be reached",
    }) do
        lu.assertStrContains("\n" .. errors, "\n" .. expected)
    end
    lu.assertStrContains(errors, "did you mean ':heal' in place of '.heal'?")
    local depth = errors:match("%(layout 'm:l' at seed 17, depth (%d+)%)")
    local _, _, told = shell.run("map --mod m --seeds 17 --layout l --draft --depth " .. depth)
    lu.assertStrContains(told, "seed 17: the floor at (10, 1) cannot be reached")
end

function TestTools.testTheExamplesPassCheckTogether()
    local examples = os.getenv("PWD") .. "/scripts/examples"
    local status, output, errors =
        shell.run("check --seeds 1..20 " .. shell.quote(examples) .. "/*")
    lu.assertEquals({ status, errors }, { 0, "" })
    lu.assertStrContains(output, " 0 faults")
end

function TestTools.testNewModNeverOverwrites()
    shell.mod("mine", "mine", {})
    lu.assertEquals(shell.run("new-mod mine"), 1)
    lu.assertStrContains(shell.read(shell.folder .. "/mine/mod.lua"), 'version = "1"')
end

function TestTools.testAModsTestsRunInItsSandbox()
    shell.mod("m", "m", {
        ["tests/test_nosy.lua"] = [[function testNosy() io.open("escaped", "w") end
        function testSums() require("luaunit").assertEquals(1 + 1, 2) end
        os.exit(require("luaunit").LuaUnit.run())]],
    })
    local status, output = shell.run("test m/tests/test_nosy.lua")
    lu.assertEquals({ status, (io.open(shell.folder .. "/escaped")) }, { 1 })
    lu.assertStrContains(output, "m/tests/test_nosy.lua:1:")
    lu.assertStrContains(output, "1 passed, 1 failed")
end

function TestTools.testArenaAndTheContactSheet()
    local _, output = shell.run("arena slime slime")
    lu.assertAlmostEquals(tonumber(output:match("slime wins ([%d.]+)")), 50, 5)
    lu.assertStrContains(select(2, shell.run("arena dot warden --fights 50")), "warden wins 100.0%")
    lu.assertEquals(shell.run("map --seeds 1..4 --png sheet.png"), 0)
    lu.assertEquals(
        { string.unpack(">I4I4", shell.read(shell.folder .. "/sheet.png"), 17) },
        { 1800, 1420, 25 }
    )
end

function TestTools.testTheTutorialWorksAsWritten()
    local tutorial = shell.read("docs/tutorial.md")
    lu.assertEquals(shell.run(tutorial:match("\nundercroft (new%-mod %a+)")), 0)
    lu.assertEquals({ shell.run("check swamp"), (shell.run("test swamp")) }, { 0, 0 })
    local game = shell.converse(tutorial:match("\nundercroft (%-%-dev[^\n]*)"))
    game.send("look")

    local function edit(pattern, replacement)
        local path = shell.folder .. "/swamp/imp.lua"
        local edited, count = shell.read(path):gsub(pattern, replacement)
        lu.assertEquals(count, 1)
        shell.write(path, edited)
    end
    for name, contents in tutorial:gmatch("Save this as `(.-)`.-```%a+\n(.-)```") do
        shell.write(shell.folder .. "/" .. name, contents)
        if name == "swamp/pest.lua" then
            edit(tutorial:match("change `(.-)` to `(.-)`"))
        elseif name == "swamp/imp.svg" then
            edit("    sprite = .-\n", "")
        end
        local reply = game.send("lua " .. tutorial:match("```console\n(.-)\n"))
        lu.assertStrContains(reply, "Scripts reloaded.")
        lu.assertStrContains(reply, "\nswamp:imp ")
    end
    lu.assertEquals(game.close(), 0)

    local ran = 0
    for arguments in tutorial:match(".*```sh(.-)```"):gmatch("undercroft ([^\n]*)") do
        lu.assertEquals(shell.run(arguments), 0, arguments)
        ran = ran + 1
    end
    lu.assertEquals(ran, 3)
    lu.assertStrContains(select(2, shell.run("test swamp")), "3 passed, 0 failed")
end
