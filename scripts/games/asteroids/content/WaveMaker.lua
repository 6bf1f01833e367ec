local asteroids = require("asteroids")

local field, numbers = asteroids.field, asteroids.numbers

---Sends each wave once the last is cleared, and keeps the beat.
---@class WaveMaker: SpaceObject
---@field owed integer waves, or single asteroids, that are on their way
---@field beats integer in this wave
local WaveMaker = class(asteroids.SpaceObject)

WaveMaker.isAlwaysPresent, WaveMaker.collides = true, false

local SAFE_DISTANCE, PLACES_TRIED = 260, 20
local SLOWEST_BEAT, FASTEST_BEAT, QUICKENING = 0.95, 0.24, 0.012

function WaveMaker:init()
    self.owed, self.beats = 1, 0
    self:sendWave()
    self:beat()
end

---On an edge, and away from the ship.
---@param size integer
function WaveMaker:sendAsteroid(size)
    local ship, random, place = asteroids.Ship:instance(), self.random, nil
    for _ = 1, PLACES_TRIED do
        local along = random:fraction()
        place = random:chance(0.5) and { x = along * field.WIDTH, y = 0 }
            or { x = 0, y = along * field.HEIGHT }
        if not ship or select(3, field.offset(ship, place)) >= SAFE_DISTANCE then
            break
        end
    end
    self.universe:add("asteroid", { size = size, x = place.x, y = place.y })
end

function WaveMaker:sendWave()
    local score = self.universe.score
    local count = math.min(numbers.largestWave, numbers.firstWave + score.wave * numbers.waveGrowth)
    score.wave, self.owed, self.beats = score.wave + 1, self.owed - 1, 0
    for _ = 1, count do
        self:sendAsteroid(3)
    end
end

---A small asteroid that the player did not destroy comes back, so only she can clear a wave.
function WaveMaker:replaceOne()
    self.owed = self.owed + 1
    self:after(numbers.waveDelay, "sendReplacement")
end

function WaveMaker:sendReplacement()
    self.owed = self.owed - 1
    self:sendAsteroid(1)
end

function WaveMaker:beat()
    if asteroids.Ship:instance() and self.universe:first("asteroid") then
        self.beats = self.beats + 1
        self.universe:sound(self.beats % 2 == 1 and "low_beat" or "high_beat")
    end
    self:after(math.max(FASTEST_BEAT, SLOWEST_BEAT - QUICKENING * self.beats), "beat")
end

function WaveMaker:update()
    if self.owed == 0 and not self.universe:first("asteroid") then
        self.owed = 1
        self:after(numbers.waveDelay, "sendWave")
    end
end

asteroids.register.object("wave_maker", WaveMaker)
