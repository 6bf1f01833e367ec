local Activity = require("games.dungeon.rules.run.Activity")
local Strategy = require("games.dungeon.rules.Strategy")
local facade = require("engine.mods.facade")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local numbers = require("games.dungeon.rules.numbers")
local registry = require("games.dungeon.rules.registry")
local scope = require("engine.mods.scope")

local support = {}

support.Moves = require("games.dungeon.rules.Moves").public()

function support.assertAt(entity, x, y)
    lu.assertEquals({ entity:tile().x, entity:tile().y }, { x, y })
end

---Other tests register content of their own.
function support.shipped(kind)
    local entries = lists.filter(registry:entriesOf(kind), function(entry)
        return entry.mod
    end)
    return lists.map(entries, function(entry)
        return entry.value
    end)
end

---Sets one of the fields that shipped content keeps for itself.
function support.setShipped(subject, name, value)
    scope.within({ mod = library.shipped }, facade.assign, subject, { [name] = value })
end

local strategies = 0

---Gives a monster a strategy made of one function, which is handed the monster itself.
function support.steer(monster, decide)
    strategies = strategies + 1
    local Steered = class(Strategy)
    function Steered:decide(face, ...)
        return decide(facade.subjectOf(face), ...)
    end
    registry:add("strategy", "steered" .. strategies, Steered)
    monster:setStrategy("steered" .. strategies)
    monster:removeStatus("asleep")
end

function support.always(monster, move)
    support.steer(monster, function()
        return move
    end)
end

---Dice that give these rolls in turn.
function support.dice(...)
    local rolls = { ... }
    return {
        between = function(_, low, high)
            local roll = table.remove(rolls, 1)
            lu.assertTrue(
                roll >= low and roll <= high,
                ("%d is not within %d to %d"):format(roll, low, high)
            )
            return roll
        end,
    }
end

function support.withNumber(name, value, action)
    local owner = numbers[name] == nil and require("games.asteroids.rules.numbers") or numbers
    local usual = owner[name]
    owner[name] = value
    local succeeded, problem = pcall(action)
    owner[name] = usual
    if not succeeded then
        error(problem, 0)
    end
end

---Follows a planned command to its end, and returns its last remark.
function support.pursue(scenario, line)
    local activity = Activity(line)
    while true do
        local command, remark = activity:next(scenario.run)
        if not command then
            return remark
        end
        activity:notice(scenario.run:perform(command), scenario.player)
    end
end

function support.withFolder(action)
    local folder = os.tmpname()
    os.remove(folder)
    local succeeded, problem = pcall(action, folder .. "/dáta 字 ?;")
    os.execute("rm -rf " .. folder)
    if not succeeded then
        error(problem, 0)
    end
end

---Bytes with a few seeded changes: flipped, overwritten, cut out, repeated or cut short.
function support.mutate(bytes, random)
    local odd = { "\0", "\255", "\n", "\r", " ", "-1", "99999999999999999999", "%s", "!", "1e999" }
    for _ = 1, random:between(1, 3) do
        local at = random:between(1, math.max(1, #bytes))
        local before, after, span = bytes:sub(1, at - 1), bytes:sub(at + 1), random:between(1, 40)
        bytes = random:pick({
            before .. string.char((bytes:byte(at) or 0) ~ (1 << random:between(0, 7))) .. after,
            before .. string.char(random:between(0, 255)) .. after,
            before .. random:pick(odd) .. after,
            before .. after:sub(span),
            before .. after:sub(1, span) .. after,
            random:chance(0.3) and before or before .. after,
        })
    end
    return bytes
end

---Calls `action`, and returns the faults that it would have printed.
function support.faultsOf(action)
    local console = require("engine.base.console")
    local reported, report = {}, console.fault
    console.fault = function(fault)
        table.insert(reported, fault)
    end
    local succeeded, problem = pcall(action)
    console.fault = report
    return succeeded and reported or error(problem, 0)
end

function support.read(path)
    local file <close> = assert(io.open(path, "rb"))
    return file:read("a")
end

function support.write(path, bytes)
    local file <close> = assert(io.open(path, "wb"))
    file:write(bytes)
end

return support
