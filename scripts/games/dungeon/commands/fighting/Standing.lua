---How one group of monsters has done against the bot.
---@class Standing
---@field group string[]
---@field name string
---@field fights integer
---@field results table<string, integer> the hero's
---@field totals { health: number, maxHealth: number, turns: number, foes: number }
---@field costliest? { seed: integer, health: integer }
---@overload fun(group: string[]): Standing
local Standing = class()

function Standing:init(group)
    self.group, self.name, self.fights = group, table.concat(group, " + "), 0
    self.results = { won = 0, lost = 0, undecided = 0 }
    self.totals = { health = 0, maxHealth = 0, turns = 0, foes = 0 }
end

---@param seed integer
---@param fight FightResult
function Standing:add(seed, fight)
    self.fights, self.results[fight.result] = self.fights + 1, self.results[fight.result] + 1
    for name, total in pairs(self.totals) do
        self.totals[name] = total + fight[name]
    end
    if not self.costliest or fight.health > self.costliest.health then
        self.costliest = { seed = seed, health = fight.health }
    end
end

---@param name "health"|"maxHealth"|"turns"|"foes"
---@return number
function Standing:mean(name)
    return self.totals[name] / self.fights
end

---@param result "won"|"lost"|"undecided"
---@return number
function Standing:percent(result)
    return 100 * self.results[result] / self.fights
end

return Standing
