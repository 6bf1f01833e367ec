-- LÖVE's side: its default modules, and one sprite, which a key moves.
local image, y = nil, 100

function love.load()
    image = love.graphics.newImage(love.image.newImageData(64, 64))
end

function love.keypressed()
    y = y + 50
end

function love.draw()
    love.graphics.draw(image, 100, y)
end
