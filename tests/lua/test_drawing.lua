local Scenario = require("games.dungeon.rules.run.Scenario")
local graphics = require("engine.graphics")
local lu = require("luaunit")
local window = require("engine.window")

TestDrawing = {}

local BLACK, RED, WHITE = { 0, 0, 0 }, { 255, 0, 0 }, { 255, 255, 255 }

local function pixel(x, y)
    return { graphics.readPixel(x, y) }
end

local function svg(body)
    return assert(graphics.newImage(('<svg width="64" height="64">%s</svg>'):format(body)))
end

local function filled(paint)
    return svg(('<rect width="64" height="64" fill="%s"/>'):format(paint))
end

local function open(width, height, density)
    assert(window.openHeadless(width, height, density))
    background(0)
    fill(255, 0, 0)
end

function TestDrawing.setUp()
    open(100, 100)
end

function TestDrawing.testTheOriginIsAtTheBottomLeft()
    rect(0, 0, 10, 20)
    lu.assertEquals(
        { pixel(0, 0), pixel(9, 19), pixel(10, 19), pixel(9, 20) },
        { RED, RED, BLACK, BLACK }
    )
end

function TestDrawing.testRotationIsInDegreesAnticlockwiseAndPopsAway()
    pushMatrix()
    translate(50, 50)
    rotate(90)
    rect(10, -3, 30, 6)
    popMatrix()
    popMatrix()
    rect(0, 0, 4, 4)
    lu.assertEquals({ pixel(50, 75), pixel(75, 50), pixel(1, 1) }, { RED, BLACK, RED })
end

function TestDrawing.testAnOutlineLiesInsideItsShape()
    stroke(255)
    strokeWidth(6)
    ellipse(50, 50, 60)
    lu.assertEquals(
        { pixel(50, 50), pixel(77, 50), pixel(82, 50), pixel(75, 75) },
        { RED, WHITE, BLACK, BLACK }
    )
    line(10, 90, 90, 90)
    lu.assertEquals({ pixel(50, 90), pixel(50, 95) }, { WHITE, BLACK })
end

function TestDrawing.testStyleIsAStack()
    pushStyle()
    fill(7, 8)
    lu.assertEquals({ fill() }, { 7, 7, 7, 8 })
    popStyle()
    lu.assertEquals({ fill() }, { 255, 0, 0, 255 })
    lu.assertErrorMsgContains("popStyle missing", function()
        for _ = 1, 300 do
            pushStyle()
        end
    end)
end

function TestDrawing.testASpriteIsSharpOnADenseScreen()
    open(100, 100, 2)
    sprite(svg('<rect width="32" height="32" fill="#fff"/>'), 50, 50, 100)
    lu.assertEquals({ pixel(99, 100), pixel(100, 100), pixel(99, 99) }, { WHITE, BLACK, BLACK })
end

function TestDrawing.testSpritesTurnAndMirror()
    local topLeft = svg('<rect width="32" height="32" fill="#fff"/>')
    sprite(topLeft, 25, 75, -40, 40)
    translate(25, 25)
    rotate(90)
    sprite(topLeft, 0, 0, 40)
    lu.assertEquals({ pixel(35, 85), pixel(15, 85) }, { WHITE, BLACK })
    lu.assertEquals({ pixel(15, 15), pixel(15, 35) }, { WHITE, BLACK })
end

function TestDrawing.testSpritesStillDrawAfterTheAtlasFillsUp()
    local red, white = filled("#f00"), filled("#fff")
    sprite(red, 10, 10, 10)
    for size = 700, 712 do
        sprite(white, 50 + size / 2, 50, size)
    end
    sprite(red, 30, 10, 10)
    rect(0, 90, 5, 5)
    lu.assertEquals(
        { pixel(10, 10), pixel(30, 10), pixel(1, 91), pixel(70, 50) },
        { RED, RED, RED, WHITE }
    )
end

function TestDrawing.testASpriteLargerThanTheFirstAtlasIsDrawn()
    sprite(filled("#fff"), 10, 10, 10)
    sprite(filled("#f00"), 600, 600, 1024)
    rect(0, 0, 5, 5)
    lu.assertEquals(
        { pixel(2, 2), pixel(10, 10), pixel(50, 50), pixel(95, 95) },
        { RED, WHITE, BLACK, RED }
    )
end

function TestDrawing.testWhatIsNoPictureIsRefused()
    lu.assertStrContains(select(2, graphics.newImage("hello")), "nor an SVG")
    lu.assertStrContains(select(2, graphics.newImage(("x"):rep(2 << 20))), "1048576 bytes")
end

function TestDrawing.testAPngIsASpriteWithinALimit()
    local path = os.tmpname()
    background(255, 0, 0)
    window.saveScreenshot(path)
    local png = require("support").read(path)
    os.remove(path)
    background(0)
    sprite(assert(graphics.newImage(png)), 50, 50, 20)
    lu.assertEquals({ pixel(50, 50), pixel(70, 50) }, { RED, BLACK })

    local vast = png:sub(1, 16) .. string.pack(">I4", 60000) .. png:sub(21)
    lu.assertStrContains(select(2, graphics.newImage(vast)), "at most 1024 pixels")
    lu.assertNil((graphics.newImage(png:sub(1, 40))))
end

function TestDrawing.testHalfAnSvgAndFineDashesAreRefused()
    lu.assertStrContains(
        select(2, graphics.newImage('<svg width="9" height="9"><rect')),
        "cut short"
    )
    local dashed = '<svg width="9" height="9"><path d="M0 0H9" stroke-dasharray="0.00001"/></svg>'
    lu.assertStrContains(select(2, graphics.newImage(dashed)), "dashed strokes")
end

function TestDrawing.testTextBreaksAtNewlinesAndAtTheWrapWidth()
    local wordWidth, lineHeight = textSize("wander")
    lu.assertEquals({ textSize("wander\nwander") }, { wordWidth, 2 * lineHeight })
    textWrapWidth(wordWidth * 1.5)
    lu.assertEquals({ textSize("wander wander wander") }, { wordWidth, 3 * lineHeight })
    fontSize(60)
    text("█", 50, 50)
    text("\u{200B} \255 " .. ("é"):rep(500), 50, -5000)
    lu.assertEquals({ pixel(50, 50), pixel(2, 50) }, { RED, BLACK })
end

function TestDrawing.testTheTileLayerFadesRemembersAndHides()
    open(200, 10)
    local scenario = Scenario("@" .. ("."):rep(19))
    scenario:play("east", "east", "east", "east", "east", "east", "east", "east", "east", "east")
    local white = filled("#fff")
    local tileset = {
        floors = { white },
        wall = white,
        rock = white,
        thinWallAcross = white,
        thinWallAlong = white,
    }
    local view = { x = 0, y = 0, cellSize = 10, lightX = 10, lightY = 0 }
    view.near, view.far, view.remembered = color(255), color(100), color(40)
    graphics.drawTiles(scenario.level.world, tileset, view)
    local function brightness(x)
        return graphics.readPixel(x * 10 + 5, 5)
    end
    lu.assertTrue(brightness(10) > brightness(13) and brightness(13) > brightness(16))
    lu.assertTrue(brightness(16) > brightness(1) and brightness(1) > 0)
    lu.assertEquals((brightness(19)), 0)
end

function TestDrawing.testEverySpriteLoads()
    local all = require("games.dungeon.rules.registry"):all("sprite")
    lu.assertTrue(#all > 80)
    for _, definition in ipairs(all) do
        lu.assertNotNil(require("games.dungeon.api.art").load(definition.id), definition.id)
    end
end

TestCodea = {}

function TestCodea.testAClassCopiesItsBase()
    local Base = class()
    function Base:init(name)
        self.name = name
    end
    local Derived = class(Base)
    Base.later = true
    local instance = Derived("Dot")
    lu.assertEquals(
        { instance.name, instance:is_a(Base), Base():is_a(Derived) },
        { "Dot", true, false }
    )
    lu.assertNil(instance.later)
end

function TestCodea.testVectors()
    lu.assertEquals(tostring(2 * vec2(1, 2) - vec2(1) / 2), "(1.500000, 4.000000)")
    lu.assertAlmostEquals(vec2(3, 0):rotate(math.pi / 2):dist(vec2(0, 3)), 0, 1e-12)
    lu.assertTrue(-vec2(0, 5):normalize() == vec2(0, -1))
end

function TestCodea.testATweenEasesThenCallsBack()
    tween.stopAll()
    local subject, told = { x = 0 }, nil
    tween(2, subject, { x = 8 }, "quadIn", function(word)
        told = word
    end, "done")
    tween.update(1)
    lu.assertEquals({ subject.x, told }, { 2 })
    tween.update(5)
    lu.assertEquals({ subject.x, told, tween.anyRunning() }, { 8, "done", false })
end
