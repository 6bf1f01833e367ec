-- The numbers of the rules. Content reads them as `dungeon.numbers`, and changes them with
-- `dungeon.tune`. Chances are in percent.
---@class Numbers
local numbers = {
    lastDepth = 10,
    vaultChance = 90,

    lightRadius = 7,
    lowLightRadius = 4,
    darkSight = 2,
    lampOil = 600,
    flaskOil = 300,
    restOil = 6,
    kindleOil = 30,

    playerHealth = 20,
    playerStrength = 4,
    playerSpeed = 5,
    healthPerDepth = 2,
    depthsPerStrength = 0,
    depthsPerSpeed = 0,

    evenHitChance = 75,
    hitChancePerSpeed = 5,
    leastHitChance = 25,
    mostHitChance = 95,
    sneakFactor = 3,

    toughnessPerDepth = 15,
    nastyChance = 20,
    noticeRange = 10,
    activeRange = 12,
    shadowRange = 3,
    longestDetour = 8,
    rallyRange = 5,
    turnsUntilBored = 25,
    sleepChance = 20,
    throwRange = 6,
    packSize = 10,
    poisonDamage = 1,

    restTurnsPerHealth = 2,
    restHunterChance = 3,
    secretDoorChance = 35,
    maybeChance = 50,
    puddleWear = 1,
    goldLostOnDefeat = 50,

    scorePerDepth = 100,
    scorePerKill = 5,
    scoreForWinning = 1000,
    scorePerDefeat = 150,
}

return numbers
