-- Text mode's queries and scores, and mods' keys, through the real program.
local lu = require("luaunit")
local shell = require("shell")

TestInterface = { setUp = shell.setUp, tearDown = shell.tearDown }

local function outputOf(arguments, input)
    local status, output, errors = shell.run("--text --data-dir data " .. arguments, input)
    lu.assertEquals({ status, errors }, { 0, "" })
    return output
end

function TestInterface.testTextModeGivesOddsAndMarksDanger()
    local threat = 'lua spawn("troll"):threaten(player:tile():spread(2))'
    local output = outputOf("--seed 1 --dev", threat .. "\nlook\n")
    lu.assertStrContains(output, "X marks the cells about to be struck. Dot is on one!")
    lu.assertStrMatches(output, ".*Troll at [^\n]*Dot hits %d+%%[^\n]*Dot wins.*")
end

function TestInterface.testTextModeShowsTheLampAndWhatMonstersKnow()
    local output =
        outputOf("--seed 1 --dev", 'lamp low\nlua spawn("troll").awareness = "searching"\n')
    lu.assertStrMatches(output, ".*Lamp low  Oil %d+\n.*In sight: [^\n]*Troll %(searching%).*")
end

function TestInterface.testTextModeShowsAnAimAndAsksBeforeCatchingHer()
    local setUp = 'lua give("oil_flask") spawn("troll")\n'
    local throws = "aim throw flask of oil\nthrow flask of oil\nstatus\nuse 1\nuse 1\nstatus\n"
    local output = outputOf("--seed 1 --dev", setUp .. throws)
    lu.assertStrMatches(output, ".*It catches [^\n]*Dot[^\n]*Cells hit: .*")
    lu.assertStrMatches(output, ".*catch Dot too[^\n]*\nturn=0 .*catch Dot too.*\nturn=1 .*")
end

function TestInterface.testAnOldModKeepsAKeyThatHasSinceBeenGivenAUse()
    local source, presses =
        { 'local dungeon, act = require("dungeon"), function() return true end' }, {}
    for number, key in ipairs({ "E", "Q", "Z", "K", "U", "Left Shift", "Pad LS" }) do
        local command = 'dungeon.register.command("c%d", { help = "", key = "%s", perform = act })'
        table.insert(source, command:format(number, key))
        presses[number] = ("%d key %s down\n"):format(number, key)
    end
    shell.mod("m", "m", {})
    shell.write(shell.folder .. "/m/mod.lua", 'return { id = "m", version = "1", api = 1 }')
    shell.write(shell.folder .. "/m/keys.lua", table.concat(source, "\n"))
    shell.write(shell.folder .. "/keys", table.concat(presses))
    local arguments = "--headless --seed 1 --data-dir data --mod m --input keys"
    lu.assertEquals({ shell.run(arguments) }, { 0, "", "" })
    local recording = shell.read(shell.folder .. "/data/runs/run-0001.recording")
    lu.assertEquals(select(2, recording:gsub(" m:c%d\n", "")), #presses)
end

function TestInterface.testTextModeListsQuestsAndRepeatsMessages()
    local output = outputOf("--seed 1", "quests\nmessages\n")
    lu.assertStrMatches(output, ".*The Dawn Lantern: [^\n]*depth 1 of.*\nDepth 1: .*")
    lu.assertNotStrContains(output, "{explore}")
end

function TestInterface.testARunEndedWithDevIsScoredApart()
    local output = outputOf("--seed 5 --mode iron --dev", 'lua player:hurt(999, "a test")\nlook\n')
    lu.assertStrContains(output, "Number 1 on the modded board.")
    output = outputOf("--seed 6", "scores\n")
    lu.assertStrMatches(output, ".*iron: none yet.*modded:\n +1%.[^\n]*fell to a test[^\n]*\nFor.*")
end

function TestInterface.testAModKeepsItsKeyWhateverThePlayerBinds()
    local command = [[dungeon.register.command("%s", { help = "", key = "%s",
        perform = function() return true end })]]
    shell.mod("data/mods/m", "m", {
        ["mumble.lua"] = command:format("mumble", "M"),
        ["quack.lua"] = command:format("quack", "Q"),
    })
    shell.write(shell.folder .. "/data/settings.txt", "key Q wait\n")
    shell.write(shell.folder .. "/keys", "1 key M down\n2 key Q down\n2 key Q up\n")
    lu.assertEquals(
        { shell.run("--headless --seed 1 --data-dir data --input keys") },
        { 0, "", "" }
    )
    local recording = shell.read(shell.folder .. "/data/runs/run-0001.recording")
    lu.assertStrMatches(recording, ".* m:mumble\n.* wait\n.*")
end
