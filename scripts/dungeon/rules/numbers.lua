-- The numbers of the rules. Content reads them as `dungeon.numbers`, and changes them with
-- `dungeon.tune`. Chances are in percent.
---@class Numbers
local numbers = {
    lastDepth = 10,
    lightRadius = 7,
    vaultChance = 90,

    playerHealth = 20,
    playerStrength = 4,
    playerSpeed = 5,
    healthPerDepth = 4,
    depthsPerStrength = 2,
    depthsPerSpeed = 3,

    evenHitChance = 75,
    hitChancePerSpeed = 5,
    leastHitChance = 25,
    mostHitChance = 95,

    nastyChance = 20,
    noticeRange = 10,
    shadowRange = 3,
    longestDetour = 8,
    rallyRange = 5,
    turnsUntilBored = 25,
    sleepChance = 20,
    throwRange = 6,
    poisonDamage = 1,

    restTurnsPerHealth = 2,
    restHunterChance = 5,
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
