-- Our side. The test runner gives it the bindings, and the `sprite` that the games draw with.
local clock = require("engine.clock")
local graphics = require("engine.graphics")
local paint = require("engine.paint")
local swarm = require("swarm")
local window = require("engine.window")

TestSprites = {}

function TestSprites.testASwarm()
    assert(window.open("Sprites", swarm.WIDTH, swarm.HEIGHT))
    local pixels = paint.newBitmap(swarm.SIDE, swarm.SIDE, false)
    pixels:flood(0x80ff0000)
    swarm.measure({
        seconds = clock.seconds,
        image = assert(graphics.newImage(pixels:encode())),
        width = swarm.SIDE, -- LÖVE draws a picture at its own size unasked
        drawSprite = sprite,
        beginFrame = function()
            window.nextInput(0)
            window.beginFrame(false)
            background(0)
        end,
        endFrame = window.present,
    })
end
