-- `replay --dev`.
local lu = require("luaunit")
local shell = require("shell")

TestTakingUp = { setUp = shell.setUp, tearDown = shell.tearDown }

local RUN = "a/runs/run-0001.recording"
local TAKE_UP = "replay " .. RUN .. " --dev --data-dir b "

local function statuses(output)
    local found = {}
    for status in output:gmatch("turn=%d+ [^\n]*") do
        table.insert(found, status)
    end
    return found
end

function TestTakingUp.testItStopsAtATurnAndGoesBackOrOnOrAnotherWay()
    local walk = "wait\nstatus\nnorth\nstatus\nwait\nstatus\n"
    local played = statuses(shell.succeed("--text --seed 1 --data-dir a", walk))
    local before = shell.read(shell.folder .. "/" .. RUN)
    local typed =
        "status\nlua 'at ' .. run.turn\nrewind\nrewind\nstatus\nagain\nagain\nstatus\nwait\n"
    local output = shell.succeed(TAKE_UP .. "--turn 2 --text", typed)
    lu.assertStrContains(output, "\nat 2\n")
    lu.assertEquals(statuses(output), { played[2], played[1], played[3] })
    lu.assertEquals(shell.read(shell.folder .. "/" .. RUN), before)
    lu.assertStrContains(shell.succeed("replay --verify b/runs/run-0001.recording"), "4 turns")
    lu.assertStrContains(
        shell.succeed(TAKE_UP .. "--turn 9 --text"),
        "the nearest that it has to 9"
    )
end

function TestTakingUp.testByDefaultItStopsJustBeforeTheErrorInAWindowToo()
    shell.mod("m", "m", {
        ["m.lua"] = [[dungeon.register.listener("l", { event = "turnEnded",
            handle = function(_, run)
            assert(run.turn < 3 or run.player.gold == 7, "on purpose") end })]],
    })
    shell.run("--text --seed 1 --data-dir a --mod m", "wait\nwait\nnorth\n")
    local status, output, errors = shell.run(TAKE_UP .. "--mod m --text", "again\n")
    lu.assertStrContains(output, "Next it has 'north'")
    lu.assertEquals({ status, errors:match("^[^\n]*") }, { 1, "m/m.lua:3: on purpose" })

    local keys = {}
    for key in ("player.gold=7"):gmatch(".") do
        table.insert(keys, ("%d key %s down\n"):format(#keys + 1, key))
    end
    shell.write(
        shell.folder .. "/keys",
        table.concat(keys) .. "15 key Enter down\n16 key F8 down\n"
    )
    shell.succeed(TAKE_UP .. "--mod m --headless --frames 20 --input keys")
    lu.assertStrMatches(
        shell.read(shell.folder .. "/b/runs/run-0002.recording"),
        ".*\n3 %x+ north\n"
    )
end

function TestTakingUp.testOneFromAnEarlierReleaseGoesOnByTodaysRules()
    shell.copy("tests/fixtures/releases/0.1.0/recordings/won.recording", "old")
    local output = shell.succeed("replay old --dev --text --turn 40", "wait\nstatus\n")
    lu.assertStrContains(output, "played on 0.1.0")
    lu.assertStrContains(output, "turn=41 ")
end

function TestTakingUp.testWrongUsesAreRefused()
    shell.copy("tests/fixtures/releases/0.1.0/recordings/asteroids.recording", "rocks")
    for _, options in ipairs({ "--dev", "--text", "--dev --verify" }) do
        lu.assertEquals(shell.run("replay rocks " .. options), 2)
    end
end
