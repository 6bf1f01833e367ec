local clock = require("engine.clock")
local lists = require("engine.base.lists")

local timing = {}

local ROUNDS = 7

local function median(values)
    table.sort(values)
    return values[(#values + 1) // 2]
end

-- The cases take turns, so that all meet the same machine.
function timing.medianSeconds(cases, rounds)
    local times = lists.map(cases, function()
        return {}
    end)
    for _ = 1, rounds or ROUNDS do
        for index, case in ipairs(cases) do
            local start = clock.seconds()
            case()
            table.insert(times[index], clock.seconds() - start)
        end
    end
    return lists.map(times, median)
end

function timing.report(name, small, large, most)
    local line = "growth %s small=%.3fms large=%.3fms ratio=%.2f"
    print(line:format(name, small * 1e3, large * 1e3, large / small))
    return large / small <= most
end

return timing
