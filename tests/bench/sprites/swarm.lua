-- The work that both sides do. It runs on Lua 5.4 and on LuaJIT.
local COUNT, WARM_FRAMES, FRAMES = 10000, 5, 30

local swarm = { WIDTH = 640, HEIGHT = 480, COUNT = COUNT, SIDE = 16 }

-- Each is wholly on screen, whether it is placed by its corner or by its middle.
local LEFT, RIGHT = swarm.SIDE, swarm.WIDTH - swarm.SIDE

local function newSprites()
    local xs, ys, speeds = {}, {}, {}
    for index = 1, COUNT do
        xs[index] = LEFT + index * 7.3 % (RIGHT - LEFT)
        ys[index] = swarm.SIDE + index * 3.7 % (swarm.HEIGHT - 2 * swarm.SIDE)
        speeds[index] = 0.5 + index % 5
    end
    return xs, ys, speeds
end

local function moveAndDraw(side, xs, ys, speeds)
    local drawSprite, image, width = side.drawSprite, side.image, side.width
    for index = 1, COUNT do
        local x = xs[index] + speeds[index]
        if x > RIGHT then
            x = LEFT + 0.5
        end
        xs[index] = x
        drawSprite(image, x, ys[index], width)
    end
end

-- Prints the median time of a whole frame, in seconds.
function swarm.measure(side)
    local xs, ys, speeds = newSprites()
    local times = {}
    for frame = 1, WARM_FRAMES + FRAMES do
        local start = side.seconds()
        side.beginFrame()
        moveAndDraw(side, xs, ys, speeds)
        side.endFrame()
        if frame > WARM_FRAMES then
            times[#times + 1] = side.seconds() - start
        end
    end
    table.sort(times)
    print(("seconds %.9f"):format(times[FRAMES / 2]))
end

return swarm
