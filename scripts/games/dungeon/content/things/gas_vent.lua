local dungeon = require("dungeon")

local gasVent = {}

local BREATH_REACH, TURNS_BETWEEN_BREATHS = 2, 20

dungeon.register.thing("gas_vent", {
    name = "gas vent",
    description = "Keeps the air round it full of marsh gas. One flame sets it all off.",
    glyph = "v",
    flat = true,
})

---It only replaces what has gone, so the cloud never grows, and never feeds a fire.
---@param vent Entity
function gasVent.breathe(vent)
    local tiles = vent:tile():spread(BREATH_REACH)
    local isBurning = dungeon.lists.find(tiles, function(tile)
        return tile:amountOf("fire") > 0
    end)
    for _, tile in ipairs(isBurning and {} or tiles) do
        if tile:amountOf("marsh_gas") == 0 then
            tile:pour("marsh_gas")
        end
    end
end

---@param vent Entity
local function awaitBreath(vent)
    vent.run:after(TURNS_BETWEEN_BREATHS, { type = "vent:breathe", vent = vent })
end

dungeon.register.listener("vents_start", {
    event = "entered",
    handle = function(event, run)
        for _, vent in ipairs(event.isNew and run.level:entities("gas_vent") or {}) do
            gasVent.breathe(vent)
            awaitBreath(vent)
        end
    end,
})

dungeon.register.listener("vent_breathes", {
    event = "vent:breathe",
    handle = function(event)
        if event.vent:exists() then
            gasVent.breathe(event.vent)
            awaitBreath(event.vent)
        end
    end,
})

return gasVent
