-- The pixels of the light layer and of pools.
local Scenario = require("games.dungeon.rules.run.Scenario")
local graphics = require("engine.graphics")
local lu = require("luaunit")
local window = require("engine.window")

TestLighting = {}

local CELL = 32
local WHITE = '<svg width="8" height="8"><rect width="8" height="8" fill="#fff"/></svg>'
local GREY = '<svg width="8" height="8"><rect width="8" height="8" fill="#909090"/></svg>'

local function lit(scenario, sources)
    local world, here = scenario.level.world, scenario.player:tile()
    local width, height = world:size()
    assert(window.openHeadless(width * CELL, height * CELL))
    window.beginFrame(false)
    background(0)
    local image = assert(graphics.newImage(GREY))
    local tileset = { floors = { image }, wall = image, rock = assert(graphics.newImage(GREY)) }
    tileset.thinWallAcross, tileset.thinWallAlong = image, image
    local view = { x = 0, y = 0, cellSize = CELL, inView = color(120), remembered = color(70) }
    view.lamp = { x = here.x, y = here.y, radius = 5, color = color(255) }
    graphics.drawGround(world, tileset, view)
    return graphics.drawLight(world, view, sources or {})
end

local function pixelAt(x, y)
    return graphics.readPixel(math.floor((x + 0.5) * CELL), math.floor((y + 0.5) * CELL))
end

function TestLighting.testLightFadesToBlackWithNoStep()
    local row = ("."):rep(16) .. "\n"
    lit(Scenario(row .. row .. "@" .. row:sub(2) .. row .. row))
    local last = pixelAt(1, 2)
    lu.assertTrue(last > 0x90, "near the lamp it brightens")
    for x = math.floor(1.5 * CELL), 16 * CELL - 1 do
        local red = graphics.readPixel(x, math.floor(2.5 * CELL))
        lu.assertTrue(red <= last + 2 and red >= last - 6, x)
        last = red
    end
    lu.assertEquals(last, 0)
end

function TestLighting.testColouredLightStopsAtAThinWall()
    local scenario = Scenario("..22\n..22\n..22\n.@22\n")
    scenario:connect(1, 0, "east", "open")
    scenario.level.world:illuminate(1, 0, 7)
    local before = lit(scenario)
    local after = lit(scenario, { { x = 1, y = 1, radius = 3, color = color(0, 0, 255) } })
    local red, _, blue = pixelAt(1, 2)
    lu.assertTrue(blue > red + 20)
    lu.assertTrue(scenario.level:tile(3, 1):isLit())
    lu.assertEquals(after[1][3], before[1][3])
end

function TestLighting.testAPoolReachesOnlyTheSidesThatItJoins()
    assert(window.openHeadless(CELL, CELL))
    window.beginFrame(false)
    background(0)
    noTint()
    local middleAndEast = 1 << 4 | 1 << 5
    graphics.drawPool(assert(graphics.newImage(WHITE)), 16, 16, CELL, middleAndEast, false)
    local function redAt(x, y)
        return (graphics.readPixel(x, y))
    end
    lu.assertEquals({ redAt(16, 16), redAt(31, 16) }, { 255, 255 })
    lu.assertEquals({ redAt(0, 16), redAt(16, 0), redAt(16, 31), redAt(3, 3) }, { 0, 0, 0, 0 })
end
