-- The dungeon, as the shared tools see it.
local Activity = require("games.dungeon.rules.run.Activity")
local Fault = require("engine.base.Fault")
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local campaign = require("games.dungeon.rules.campaign")
local commands = require("games.dungeon.rules.run.commands")
local expect = require("engine.base.expect")
local migrateMods = require("games.dungeon.api.modMigrations")
local missingContent = require("games.dungeon.rules.run.missingContent")
local plain = require("engine.state.plain")
local renameContent = require("games.dungeon.rules.run.renameContent")
local runSettings = require("games.dungeon.rules.run.runSettings")

---@class DungeonGame: Game
local game = { name = "dungeon", library = require("games.dungeon.api.library"), hold = 1 }

function game.create(facts)
    if facts.mode ~= "story" and facts.mode ~= "iron" then
        error("the mode must be story or iron", 0)
    end
    local seed = expect.whole(tonumber(facts.seed), "the seed", 0)
    local challenge = tonumber(facts.challenge) or facts.challenge
    local run = GameRunner(seed, facts.mode, {
        campaign = facts.campaign or campaign.first(),
        hero = facts.hero,
        challenge = challenge,
        settings = runSettings.fromWords(facts.settings),
    })
    migrateMods(run, game.library.mods)
    return run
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

function game.capture(run)
    return plain.capture(run.world, run)
end

function game.encode(run)
    return plain.encode(run.world, run)
end

---@param bytes string
---@return GameRunner? run
---@return string? complaint
local function load(bytes)
    local run, instances = plain.decode(bytes)
    if getmetatable(run) ~= GameRunner then
        return nil, run and "not a dungeon save" or instances
    end
    renameContent(instances)
    local complaint = missingContent(run)
    if not complaint then
        run:install()
    end
    return run, complaint
end

function game.decode(bytes, source)
    local run, complaint = load(bytes)
    if complaint or not run then
        error(Fault(("%s: %s"):format(source, complaint)))
    end
    migrateMods(run, game.library.mods)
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
