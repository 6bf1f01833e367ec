local Direction = require("games.dungeon.rules.Direction")
local random = require("engine.random")

---Notices when the bot is going round in circles, and has it do something else for a while.
---@class Restlessness
---@field private visited table<integer, true>
---@field private idle integer commands since it last stood somewhere new
---@field private dice Random its own, so that the game's are untouched
---@field private whim? integer
---@overload fun(): Restlessness
local Restlessness = class()

local PATIENCE, FIT, PAUSE = 250, 30, 50

function Restlessness:init()
    self.visited, self.idle, self.dice = {}, 0, random.stream(0, "restlessness")
end

---@param outlook Outlook
---@param route Route
---@return string? command nil unless it is in a fit of restlessness
function Restlessness:next(outlook, route)
    local cell = outlook.here.y << 16 | outlook.here.x
    self.idle, self.visited[cell] = self.visited[cell] and self.idle + 1 or 0, true
    local phase = (self.idle - PATIENCE) % (FIT + PAUSE)
    if self.idle < PATIENCE or phase >= FIT then
        return nil
    end
    -- Each fit is a dash for the way on, a hunt, or a random walk.
    self.whim = phase == 0 and self.dice:between(1, 3) or self.whim
    local step = self.whim == 1
            and (route:leave(outlook, true) or outlook:wayToward(outlook:frontier(), true))
        or self.whim == 2 and outlook:wayToward(outlook.foes, true)
    local stray = Direction[self.dice:between(1, #Direction)].name
    return step or outlook.ground:at(outlook:beside(stray)).prop == "pit" and "wait" or stray
end

return Restlessness
