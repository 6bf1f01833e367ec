-- LÖVE's side, in either of its two ways: "draw" or "batch".
local swarm = require("swarm")

local function drawingEach(image)
    return { image = image, drawSprite = love.graphics.draw, endFrame = love.graphics.present }
end

local function fillingABatch(image)
    local batch = love.graphics.newSpriteBatch(image, swarm.COUNT, "stream")
    return {
        image = batch,
        drawSprite = batch.add,
        endFrame = function()
            love.graphics.draw(batch)
            love.graphics.present()
            batch:clear()
        end,
    }
end

function love.run()
    assert(jit.status(), "the JIT is off")
    love.window.setMode(swarm.WIDTH, swarm.HEIGHT, { vsync = 0 })
    local ways = { draw = drawingEach, batch = fillingABatch }
    local pixels = love.image.newImageData(swarm.SIDE, swarm.SIDE)
    pixels:mapPixel(function()
        return 1, 0, 0, 0.5
    end)
    local side = ways[arg[2]](love.graphics.newImage(pixels))
    side.seconds = love.timer.getTime
    function side.beginFrame()
        love.event.pump()
        love.graphics.clear(0, 0, 0)
    end
    swarm.measure(side)
    return function()
        return 0
    end
end
