-- The dungeon, as the shared tools see it.
local Activity = require("dungeon.rules.Activity")
local Fault = require("lib.Fault")
local GameRunner = require("dungeon.rules.GameRunner")
local commands = require("dungeon.rules.commands")
local expect = require("lib.expect")
local missingContent = require("dungeon.rules.missingContent")
local plain = require("lib.plain")

---@class DungeonGame: Game
local game = { name = "dungeon", library = require("dungeon.library"), hold = 1 }

function game.create(facts)
    if facts.mode ~= "story" and facts.mode ~= "iron" then
        error("the mode must be story or iron", 0)
    end
    return GameRunner(expect.whole(tonumber(facts.seed), "the seed", 0), facts.mode)
end

function game.begin(run)
    return run:begin()
end

---A planned command, such as "explore", is recorded only if planning failed.
function game.perform(run, line)
    local command = commands.parse(line)
    if command and not command.perform then
        Activity(line):next(run)
        return {}
    end
    return run:perform(line)
end

function game.encode(run)
    return plain.encode(run.world, run)
end

function game.decode(bytes, source)
    local run, reason = plain.decode(bytes)
    if run then
        reason = getmetatable(run) ~= GameRunner and "not a dungeon save" or missingContent(run)
    end
    if reason then
        error(Fault(("%s: %s"):format(source, reason)))
    end
    return run
end

function game.hiddenFacts(run)
    local places = {}
    for _, entity in ipairs(run.level:entities()) do
        places[("%s: tile"):format(entity)] = entity:tile()
    end
    return places
end

return game
