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
