-- Content changes under runs and recordings that people hold.
local json = require("engine.base.dkjson").load()
local lu = require("luaunit")
local shell = require("shell")

TestChanges = { setUp = shell.setUp, tearDown = shell.tearDown }

local CONTENT = "tree/scripts/games/dungeon/content/"
local RUN = "a/runs/run-0001.recording"
local WALK = ("explore\nattack\n"):rep(40)

local function play(options, input)
    return shell.succeed("--text --data-dir a " .. options, input)
end

local function fingerprint(options)
    os.execute("rm -rf " .. shell.quote(shell.folder .. "/a"))
    play("--seed 1 " .. (options or ""))
    return shell.read(shell.folder .. "/" .. RUN):match("\ncontent (%x+)")
end

function TestChanges.testRewordingEverythingChangesNoHash()
    shell.useCopyOfTree()
    shell.succeed("bot --seeds 1 --mode iron --record .")
    local before = play("--seed 1", WALK)
    -- Whatever is in quotes and has a space in it, and each name. A room's name is an id.
    local rewording =
        [[/'\|maker:/!s/^\([^"]*"[^"]*\) \([^"]*"\)/\1 very \2/; s/\(name = "\)/\1Grand /]]
    local line = "cd %s && find %s -name '*.lua' -not -path '*/vaults/*' -not -path '*/commands/*' "
        .. "-exec sed -i %s {} +"
    assert(os.execute(line:format(shell.quote(shell.folder), CONTENT, shell.quote(rewording))))
    local after = shell.succeed("--text --seed 1", WALK)
    lu.assertStrContains(after, "Grand Dot")
    lu.assertNotStrContains(before, "Grand")
    local output = shell.succeed("replay --verify iron-1.recording")
    lu.assertStrMatches(output, ".*verified %d%d%d+ turns.*though the content has changed.*")
end

function TestChanges.testTheHeroNeedNotBeDot()
    local hero = '{ name = "Wilf", they = "he", them = "him", their = "his" }'
    shell.mod("m", "m", { ["m.lua"] = ('dungeon.patch.hero("dot", %s)'):format(hero) })
    local output = play("--seed 1 --mod m", WALK .. "look\nsheet\nquests\nhelp\n")
        .. shell.succeed("list --mod m")
    lu.assertStrContains(output, "Wilf")
    lu.assertNil(output:match("[^\n]*%f[%a]Dot%f[%A][^\n]*"))
    lu.assertNil(output:match("[^\n]*{%a+}[^\n]*"))
end

function TestChanges.testWhateverCanChangeATurnIsInTheFingerprint()
    shell.useCopyOfTree()
    shell.mod("m", "m", { ["m.lua"] = 'require("tests.numbers")', ["tests/numbers.lua"] = "" })
    shell.mod("m", "m", { ["tests/test_m.lua"] = "" })
    local last = fingerprint("--mod m")
    local function changes(name)
        shell.write(
            shell.folder .. "/" .. name,
            "local _ " .. shell.read(shell.folder .. "/" .. name)
        )
        local before = last
        last = fingerprint("--mod m")
        return last ~= before
    end
    local scripts = [[engine/base/lists engine/state/dice engine/mods/sandbox engine/host/globals
        games/dungeon/game games/dungeon/api/objects/run games/dungeon/rules/layout/paths
        games/dungeon/content/shared/tactics]]
    for name in scripts:gmatch("%S+") do
        lu.assertTrue(changes("tree/scripts/" .. name .. ".lua"), name)
    end
    lu.assertTrue(changes("m/mod.lua"))
    lu.assertTrue(changes("m/tests/numbers.lua"))
    lu.assertFalse(changes("m/tests/test_m.lua"))
    lu.assertFalse(changes("tree/scripts/games/dungeon/view/Hud.lua"))
end

local PETS = [[
    local register, Shy, Note = dungeon.register, class(dungeon.Strategy), class()
    local Hatch = class(dungeon.Connection)
    function Shy:selectMove() return dungeon.Moves.stay end
    Shy.formerly, Note.formerly, Hatch.formerly = FORMERLY, FORMERLY, FORMERLY
    register.strategy(NAME, Shy)
    register.connection(NAME, Hatch)
    dungeon.stateClass(NAME, Note)
    register.status(NAME, { name = "Damp", formerly = FORMERLY })
    register.quest(NAME, { name = "Errand", description = "Go.", formerly = FORMERLY })
    register.item(NAME .. "_egg", { name = "egg", sprite = "key", formerly = FORMER_EGG })
    register.monster(NAME, { name = "Pet", sprite = "bat", strategy = NAME, formerly = FORMERLY,
        health = { 7, 7 }, strength = { 1, 1 }, speed = { 1, 1 } })
    register.command("adopt", { help = "adopt", perform = function(run)
        local level, passage = run.level, run.level:passages()[1]
        run.pet = level:spawn(NAME, level:freeTileNear(level.exit))
        run.chest = level:spawn("chest", level.exit, { holds = { { kind = NAME .. "_egg" } } })
        run.hatch, run.note = level:connect(passage.from, passage.to, NAME), Note()
        run.pet:addStatus(NAME, 99)
        run.player.inventory:add(NAME .. "_egg", 2)
        run:startQuest(NAME)
        return true
    end })
    register.command("tally", { help = "tally", perform = function(run)
        run:say(("Tally %s %s %s %s %s %s %d %s"):format(run.pet.kind, run.pet.strategy,
            run.hatch.id, run.chest.holds[1].kind, run.pet:hasStatus(NAME), run:quest(NAME) ~= nil,
            run.player.inventory:count(NAME .. "_egg"), run.note:is_a(Note)))
    end })
]]

local function writePets(name, former)
    local words = {
        NAME = ("%q"):format(name),
        FORMERLY = former and ("{ %q }"):format(former) or "nil",
        FORMER_EGG = former and ("{ %q }"):format(former .. "_egg") or "nil",
    }
    shell.mod("m", "m", { ["m.lua"] = PETS:gsub("%u[%u_]+", words) })
end

function TestChanges.testFormerlyCarriesARunOverARenaming()
    writePets("newt")
    play("--seed 1 --mod m", "adopt\n")
    writePets("eft")
    local status, _, errors = shell.run("--text --data-dir a --mod m")
    lu.assertEquals(status, 1)
    lu.assertStrContains(errors, "m:newt")
    writePets("eft", "newt")
    local tally = "Tally m:eft m:eft m:eft m:eft_egg true true 2 true"
    lu.assertStrContains(play("--mod m", "wait\ntally\n"), tally)
    writePets("eft")
    lu.assertStrContains(play("--mod m", "tally\n"), tally)
end

function TestChanges.testEachOfAModsMigrationsRunsOnceAndInOrder()
    local function release(version, ...)
        local source = [[dungeon.register.command("log", { help = "log", perform = function(run)
            run:say("Log:" .. (run.log or "")) end })]]
        local step = [[ dungeon.register.migration("m%d", { version = "%s",
            migrate = function(run) run.log = (run.log or "") .. " %s" end })]]
        for index, due in ipairs({ ... }) do
            source = source .. step:format(index, due, due)
        end
        shell.mod("m", "m", { ["m.lua"] = source })
        shell.edit("m/mod.lua", 'version = "1"', ("version = %q"):format(version))
    end
    release("1.2", "1.2")
    lu.assertStrContains(play("--seed 1 --mod m", "wait\nlog\n"), "Log:\n")
    release("1.10", "1.10", "1.2", "1.9")
    lu.assertStrContains(play("--mod m", "wait\nlog\n"), "Log: 1.9 1.10\n")
    lu.assertStrContains(play("--mod m", "wait\nlog\n"), "Log: 1.9 1.10\n")
end

function TestChanges.testEveryShippedMonsterLoadsAsAModsOwn()
    shell.mod("m", "m", {})
    shell.edit("m/mod.lua", "api = 1", "api = 2")
    shell.copy("scripts/games/dungeon/content/monsters", "m/monsters")
    shell.copy("scripts/games/dungeon/content/arenas", "m/arenas")
    shell.copy("scripts/games/dungeon/content/world/crashes.lua", "m/world/crashes.lua")
    shell.copy("assets/dungeon", "m/art")
    local _, _, errors = shell.run("check m --seeds 1..1")
    lu.assertEquals(errors:gsub("[^\n]*this sprite is never shown[^\n]*\n", ""), "")
    local _, copies = shell.succeed("list monster --mod m"):gsub("\nmonster +m:", "")
    lu.assertTrue(copies >= 55)
end

function TestChanges.testListShowsContentAsATableOrAsJson()
    shell.succeed("new-mod swamp")
    local byName = {}
    for line in shell.succeed("list --mod swamp --json"):gmatch("[^\n]+") do
        local record = json.decode(line)
        lu.assertStrMatches(
            line,
            '.*"kind".*"name".*"mod".*"title".*"description".*"tags".*"depths".*'
        )
        byName[record.kind .. " " .. record.name] = record
    end
    local newt, slime = byName["monster swamp:newt"], byName["monster slime"]
    lu.assertEquals({ newt.mod, slime.mod }, { "swamp" })
    lu.assertEquals({ slime.title, slime.depths[1] }, { "Pink Slime", 1 })
    lu.assertNotNil(byName["object saucer"])

    local shown = shell.succeed("list hero")
    lu.assertStrMatches(
        shown,
        "KIND +NAME +TITLE +DESCRIPTION\nhero +dot +Dot +A princess[^\n]*\nhero +hob .*"
    )
    local status, _, errors = shell.run("list monstre")
    lu.assertEquals(status, 2)
    lu.assertStrContains(errors, "did you mean 'monster'")
end
