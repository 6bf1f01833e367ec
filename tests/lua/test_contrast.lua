-- Every creature must stand out from the dimmest lit floor, for players with weak eyesight.
local Light = require("games.dungeon.view.Light")
local art = require("games.dungeon.api.art")
local graphics = require("engine.graphics")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")
local window = require("engine.window")

TestContrast = {}

local SIDE, LEAST_RATIO = 64, 3
local DIM = Light.DIMMEST

local function linear(channel)
    local share = channel / 255
    return share <= 0.04045 and share / 12.92 or ((share + 0.055) / 1.055) ^ 2.4
end

---The relative luminance of each pixel, as WCAG defines it.
local function luminances(id, backdrop, shade)
    window.beginFrame(false)
    background(backdrop)
    tint(shade or color(255))
    sprite(art.load(id), SIDE / 2, SIDE / 2, SIDE, SIDE)
    local all = {}
    for index = 0, SIDE * SIDE - 1 do
        local r, g, b = graphics.readPixel(index % SIDE, index // SIDE)
        all[index + 1] = 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
    end
    return all
end

---Over the pixels that mostly hide what is behind them.
local function meanLuminance(id, shade)
    local onBlack, onWhite = luminances(id, color(0), shade), luminances(id, color(255), shade)
    local total, count = 0, 0
    for index, luminance in ipairs(onBlack) do
        if onWhite[index] - luminance < 0.25 then
            total, count = total + luminance, count + 1
        end
    end
    return total / math.max(1, count)
end

function TestContrast.testEachCreatureHasThreeTimesTheLuminanceOfDimFloor()
    assert(window.openHeadless(SIDE, SIDE))
    local floor, faint, count = 0, {}, 0
    for _, theme in ipairs(registry:all("theme")) do
        floor = math.max(floor, meanLuminance(theme.floors[1], DIM))
    end
    for _, picture in ipairs(registry:all("sprite")) do
        if picture.file:find("/creatures/") then
            local ratio = (meanLuminance(picture.id, Light.forCreature(DIM.r, DIM.g, DIM.b)) + 0.05)
                / (floor + 0.05)
            faint[picture.id], count = ratio < LEAST_RATIO and ratio or nil, count + 1
        end
    end
    lu.assertEquals(faint, {})
    lu.assertTrue(count > 30)
end
