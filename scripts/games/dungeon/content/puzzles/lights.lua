local dungeon = require("dungeon")
local lamp = require("world.lamp")
local workings = require("puzzles.workings")

-- Seals that want light, or the lack of it.
local lists = dungeon.lists

local LAMP_REACH, CRESSET_LIGHT = 2, 3

workings.register("sunflower", {
    name = "sunflower",
    description = "A seal, open in firelight or any other glow, or within two steps of a "
        .. "bright lamp.",
    glyph = "S",
    obstacle = "solid",
}, {
    openName = "open sunflower",
    isOpen = function(flower)
        local player = flower.run.player
        local isLamplit = lamp.isBright(player) and flower:rangeTo(player) <= LAMP_REACH
        return isLamplit or flower:tile():isGlowing()
    end,
})

workings.register("moonflower", {
    name = "moonflower",
    description = "A seal, open while no light falls on it and the lamp is shuttered.",
    glyph = "M",
    obstacle = "solid",
}, {
    openName = "open moonflower",
    isOpen = function(flower)
        local player = flower.run.player
        return (player.lamp == "shuttered" or player.oil == 0) and not flower:tile():isGlowing()
    end,
})

---@param tile Tile
---@return boolean
local function isWet(tile)
    return tile:amountOf("water") > 0
end

workings.register("cresset", {
    name = "cresset",
    description = "A seal, open while it burns. Any fire beside it lights it, and water puts "
        .. "it out.",
    glyph = "U",
    obstacle = "solid",
    color = { 255, 170, 80 },
}, {
    openName = "burning cresset",
    heat = function(cresset)
        cresset.light, cresset.litOn = CRESSET_LIGHT, cresset.run.turn
    end,
    tick = function(cresset)
        local litOn, turns = cresset.litOn, cresset.turns
        if litOn and (isWet(cresset:tile()) or turns and cresset.run.turn > litOn + turns) then
            cresset.light, cresset.litOn = nil, nil
        end
    end,
    isOpen = function(cresset)
        return cresset.litOn
    end,
})

workings.register("watch_fire", {
    name = "watch fire",
    description = "It has burnt for centuries, and nobody has thought of trying water.",
    glyph = "U",
    obstacle = "solid",
    light = CRESSET_LIGHT,
    color = { 255, 170, 80 },
}, {
    tick = function(fire)
        if not fire.sprite and lists.find(fire:tile():spread(1), isWet) then
            fire.light, fire.sprite, fire.description = 0, "watch_fire_out", "Out at last."
            fire.run:sound("splash", fire:tile())
        end
    end,
})
