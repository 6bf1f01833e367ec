local dungeon = require("dungeon")

local numbers = dungeon.numbers

---@param descents integer
---@param interval integer
---@return integer gain 1 at every `interval`th descent
local function gainAt(descents, interval)
    return interval > 0 and descents % interval == 0 and 1 or 0
end

dungeon.register.listener("grow_with_depth", {
    event = "arrived",
    handle = function(event, run)
        local sheet, descents = run.player.sheet, event.depth - 1
        if descents == 0 then
            return
        end
        local strength = gainAt(descents + 1, numbers.depthsPerStrength)
        local speed = gainAt(descents, numbers.depthsPerSpeed)
        sheet.maxHealth = sheet.maxHealth + numbers.healthPerDepth
        sheet.health = sheet.health + numbers.healthPerDepth
        sheet.strength, sheet.speed = sheet.strength + strength, sheet.speed + speed

        local gains = { ("+%d health"):format(numbers.healthPerDepth) }
        gains[#gains + 1] = strength > 0 and "+1 strength" or nil
        gains[#gains + 1] = speed > 0 and "+1 speed" or nil
        if numbers.healthPerDepth + strength + speed > 0 then
            run:say("{hero} grows bolder: {gains}.", "good", { gains = table.concat(gains, ", ") })
        end
    end,
})
