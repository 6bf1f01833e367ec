-- The numbers of the rules. Content reads them as `asteroids.numbers`, and changes them with
-- `asteroids.tune`. Times are in seconds, speeds in units a second, and turning in degrees.
---@class AsteroidsNumbers
local numbers = {
    ships = 4,
    pointsPerExtraShip = 10000,
    shipDelay = 6.0,
    clearRange = 100.0,
    turnRate = 180.0,
    thrust = 420.0,
    drag = 0.35,
    topSpeed = 620.0,
    hyperspaceTime = 0.6,

    missileSpeed = 720.0,
    missileLife = 0.95,
    mostMissiles = 5,
    reloadTime = 0.22,
    missilesHitMissiles = false,

    firstWave = 4,
    waveGrowth = 2,
    largestWave = 10,
    waveDelay = 2.0,
    asteroidSpeed = 55.0,
    largeAsteroidPoints = 20,
    mediumAsteroidPoints = 50,
    smallAsteroidPoints = 100,

    saucerInterval = 14.0,
    saucerLife = 7.0,
    saucerSpeed = 180.0,
    saucerReloadTime = 1.0,
    saucerMissileSpeed = 400.0,
    smallSaucerFrom = 3000,
    largeSaucerPoints = 200,
    smallSaucerPoints = 1000,
}

return numbers
