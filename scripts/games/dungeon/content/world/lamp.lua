local dungeon = require("dungeon")

-- The lamp is the clock: it burns oil, and takes a flask from her pack when it runs dry.
local numbers = dungeon.numbers

local lamp = {}

local BURN = { bright = 2, low = 1, shuttered = 0 }
local SAYINGS = {
    bright = "{hero} turns the lamp up.",
    low = "{hero} turns the lamp low.",
    shuttered = "{hero} shutters the lamp.",
}
local NEARLY_DRY = 100

---@param player Player
---@return integer oil in the lamp and in her flasks
function lamp.oilLeft(player)
    return player.oil + numbers.flaskOil * player.inventory:count("oil_flask")
end

---@param player Player
---@return boolean
function lamp.isBright(player)
    return player.lamp == "bright" and player.oil > 0
end

---@param player Player
---@param amount integer
function lamp.burn(player, amount)
    local run, before = player.run, player.oil
    if not run.usesLamp then
        return
    end
    local oil = before - amount
    if oil <= 0 and player.inventory:spend("oil_flask") then
        oil = oil + numbers.flaskOil
        run:say("{hero} fills the lamp from a flask.", "quiet")
    end
    player.oil = math.max(0, oil)
    if before > 0 and oil <= 0 then
        run:say("The lamp goes out. The dark takes an interest.", "bad")
        run:interrupt()
    elseif before > NEARLY_DRY and oil <= NEARLY_DRY and not player:carries("oil_flask") then
        run:say("The lamp is nearly dry.", "bad")
        run:interrupt()
    end
end

dungeon.register.listener("lamp_burns", {
    event = "turnEnded",
    handle = function(_, run)
        lamp.burn(run.player, run.player:adjust("burn", BURN[run.player.lamp]))
    end,
})

dungeon.register.command("lamp", {
    since = 2,
    usage = "bright|low|shuttered",
    help = "set the lamp: bright burns double and wakes sleepers, and shuttered burns only to rest",
    perform = function(run, setting)
        setting = setting and setting:lower()
        if not BURN[setting] then
            return run:say("The lamp can be bright, low or shuttered.", "quiet")
        elseif setting == run.player.lamp then
            return run:say("The lamp is {setting} already.", "quiet", { setting = setting })
        end
        run.player.lamp = setting
        run:say(SAYINGS[setting])
        run:sound("clank")
        run:emit({ type = "lamp:set" })
        return true
    end,
})

return lamp
