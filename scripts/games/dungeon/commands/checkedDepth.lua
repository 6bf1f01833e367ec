local console = require("engine.base.console")
local numbers = require("games.dungeon.rules.numbers")

---Checks `--depth` against the content, once that has loaded.
---@param options Options
---@return integer depth
return function(options)
    if (options.depth or 1) > numbers.lastDepth then
        console.misuse(("--depth goes down to %d"):format(numbers.lastDepth))
    end
    return options.depth or 1
end
