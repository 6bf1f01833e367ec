local blows = require("items.kit.blows")
local dungeon = require("dungeon")

---@param foe Creature?
---@return boolean whether a cut in passing would start no fight
local function isFairGame(foe)
    return foe ~= nil and not (foe:isUnaware() or foe:is("posing"))
end

---@param player Player
---@param event Event
local function cutInPassing(player, event)
    local passed = dungeon.lists.filter(blows.flanksOf(event.to, event.from), function(tile)
        return isFairGame(blows.foeOn(tile))
    end)
    -- Cutting all whom she leaves would let her circle any monster for ever, untouched.
    for _, tile in ipairs(blows.flanksOf(event.from, event.to)) do
        local foe = blows.foeOn(tile)
        passed[#passed + 1] = foe and foe.threat and tile or nil
    end
    blows.strike(player, passed)
end

dungeon.register.item("dagger", {
    name = "dagger",
    description = "Cuts in passing: any foe that {hero} steps alongside, and any whose marked "
        .. "blow {they} sidesteps.",
    glyph = ")",
    depths = { 1, 10 },
    slot = "hand",
    bonus = { strength = 1, speed = 2 },
    enchanted = { strength = 1, speed = 1 },
    price = 60,
    on = { ["hero:stepped"] = cutInPassing },
})
