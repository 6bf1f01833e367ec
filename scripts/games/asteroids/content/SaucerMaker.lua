local asteroids = require("asteroids")

local field, numbers = asteroids.field, asteroids.numbers

---Sends a saucer a set time after the last one went, however it went.
---@class SaucerMaker: SpaceObject
---@field isCounting? boolean
local SaucerMaker = class(asteroids.SpaceObject)

SaucerMaker.isAlwaysPresent, SaucerMaker.collides = true, false

function SaucerMaker:send()
    self.isCounting = nil
    if self.universe.isPlaying then
        self.universe:add("saucer", {
            isSmall = self.universe.score.points >= numbers.smallSaucerFrom,
            x = 0,
            y = (0.1 + 0.8 * self.random:fraction()) * field.HEIGHT,
            vx = self.random:pick({ -1, 1 }) * numbers.saucerSpeed,
        })
    end
end

function SaucerMaker:update()
    if not (self.isCounting or asteroids.Saucer:instance()) then
        self.isCounting = true
        self:after(numbers.saucerInterval, "send")
    end
end

asteroids.register.object("saucer_maker", SaucerMaker)
