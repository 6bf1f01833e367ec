-- How the bot spends its oil.
local numbers = require("games.dungeon.rules.numbers")

local lamp = {}

-- Amounts of oil. The last is kept for resting. A bright lamp stays so until the oil is only ample.
local DREGS, LAST, SHORT, ENOUGH, AMPLE, PLENTY = 20, 120, 200, 400, 900, 1100
-- What a drop of oil is worth in health, when there is just enough.
local WORTH = 0.3

---@param outlook Outlook
---@return boolean whether she should give up exploring
function lamp.isShort(outlook)
    return outlook.oil < SHORT
end

---@param outlook Outlook
---@return boolean whether there is oil for a detour
function lamp.hasEnough(outlook)
    return outlook.oil >= ENOUGH
end

---@param outlook Outlook
---@return boolean
function lamp.allowsRest(outlook)
    return outlook.oil > DREGS
end

---@param outlook Outlook
---@return number? worth in health, of the oil that kindling takes; nil if she cannot spare it
function lamp.costOfKindling(outlook)
    local left = outlook.oil - numbers.kindleOil
    return left >= LAST // 2 and numbers.kindleOil * WORTH * ENOUGH / left or nil
end

---To sneak or rest; to leave sleepers be; to find someone; or nothing in particular.
---@alias LightNeed "dark"|"quiet"|"light"|"none"

---@param outlook Outlook
---@param need LightNeed
---@return "bright"|"low"|"shuttered"
local function settingFor(outlook, need)
    local oil = outlook.oil
    if need == "light" then
        return oil >= SHORT and "bright" or "low"
    elseif need == "dark" or oil <= LAST or outlook:seesInTheDark() then
        return "shuttered"
    end
    local isRich = oil >= (outlook.lamp == "bright" and AMPLE or PLENTY)
    return isRich and need ~= "quiet" and "bright" or "low"
end

---@param outlook Outlook
---@param need LightNeed
---@return string? command nil if the lamp is as it should be
function lamp.tend(outlook, need)
    local setting = settingFor(outlook, need)
    local isWanted = outlook.oil > 0 and setting ~= outlook.lamp
    return isWanted and outlook:offers("lamp") and "lamp " .. setting or nil
end

return lamp
