local Activity = require("dungeon.rules.Activity")
local Strategy = require("dungeon.rules.Strategy")
local lu = require("luaunit")
local numbers = require("dungeon.rules.numbers")
local registry = require("dungeon.rules.registry")

local support = {}

support.Moves = require("dungeon.rules.Moves").public()

function support.assertAt(entity, x, y)
    lu.assertEquals({ entity:tile().x, entity:tile().y }, { x, y })
end

local strategies = 0

---Gives a monster a strategy made of one function.
function support.steer(monster, decide)
    strategies = strategies + 1
    local Steered = class(Strategy)
    function Steered:decide(...)
        return decide(...)
    end
    registry:add("strategy", "steered" .. strategies, Steered)
    monster:setStrategy("steered" .. strategies)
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
    local usual = numbers[name]
    numbers[name] = value
    local succeeded, problem = pcall(action)
    numbers[name] = usual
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

function support.read(path)
    local file <close> = assert(io.open(path, "rb"))
    return file:read("a")
end

function support.write(path, bytes)
    local file <close> = assert(io.open(path, "wb"))
    file:write(bytes)
end

return support
