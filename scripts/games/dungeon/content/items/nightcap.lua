local dungeon = require("dungeon")

local REACH, TURNS_ASLEEP = 3, 15

---@param creature Creature
---@return boolean
local function isDrowsy(creature)
    return creature:is("monster")
        and creature:isUnaware()
        and not (creature:is("boss") or creature:is("posing") or creature:hasStatus("asleep"))
end

---@param player Player
---@param _ Event
---@param stack Stack
local function spreadYawns(player, _, stack)
    if player.lamp ~= "shuttered" then
        return
    end
    for _, creature in ipairs(player:tile():creaturesWithin(REACH + (stack.enchantment or 0))) do
        if isDrowsy(creature) then
            creature:addStatus("asleep", TURNS_ASLEEP)
        end
    end
end

dungeon.register.item("nightcap", {
    name = "nightcap",
    description = "While the lamp is shuttered, monsters within three cells that have not "
        .. "noticed {hero} nod off, even through a wall. Each enchantment adds a cell.",
    glyph = "[",
    tags = { "deepens" },
    depths = { 1, 10 },
    slot = "head",
    enchanted = { stealth = 1 },
    price = 55,
    frequency = 6,
    on = { turnEnded = spreadYawns },
})
