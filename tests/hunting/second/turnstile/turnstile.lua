-- A monster with hands follows the hero through a turnstile, and has no purse.
local dungeon = require("dungeon")

local Turnstile = class(dungeon.Connection)
Turnstile.name, Turnstile.glyph = "turnstile", "t"

function Turnstile:allows(mover)
    return mover:opensDoors(), "It takes hands."
end

function Turnstile:cross(mover, from)
    local isAllowed, reason = self:allows(mover)
    if isAllowed and from == self.to and self.hasTurned then
        -- fix: mover.gold = math.max(0, (mover.gold or 0) - 1)
        mover.gold = math.max(0, mover.gold - 1)
    end
    self.hasTurned = self.hasTurned or isAllowed
    return isAllowed, reason
end

dungeon.register.connection("turnstile", Turnstile)
