local Light = require("games.dungeon.view.Light")
local graphics = require("engine.graphics")
local sprites = require("games.dungeon.view.sprites")

---The elements on the screen, as they are seen or were last seen: pools, flames and clouds.
---@class ElementLayer
---@field private map MapView
---@field private bodies { element: table, tiles: Tile[], holds: table<Tile, true> }[]
---@overload fun(map: MapView, tiles: Tile[]): ElementLayer
local ElementLayer = class()

local CLOUD_SIZE, CLOUD_DRIFT, GLOW_SIZE = 1.55, 0.12, 2.1
local GLOW_ALPHA, TONGUE_SIZE, TONGUE_DRIFT = 60, 0.62, 0.2

---@param tiles Tile[] north to south
function ElementLayer:init(map, tiles)
    self.map, self.bodies = map, {}
    local byElement = {}
    for _, tile in ipairs(tiles) do
        for _, element in ipairs(tile:shownElements()) do
            if not byElement[element] then
                byElement[element] = { element = element, tiles = {}, holds = {} }
                table.insert(self.bodies, byElement[element])
            end
            table.insert(byElement[element].tiles, tile)
            byElement[element].holds[tile] = true
        end
    end
    -- What harms lies on top.
    table.sort(self.bodies, function(a, b)
        if a.element.hazard ~= b.element.hazard then
            return b.element.hazard
        end
        return a.element.id > b.element.id
    end)
end

---@param tile Tile
---@param salt integer
---@return number scatter from -1 to 1, always the same for that cell
local function scatterOf(tile, salt)
    local mixed = (tile.x * 73856093 ~ tile.y * 19349663 ~ salt * 83492791) * 2654435761
    return (mixed >> 20) % 201 / 100 - 1
end

---@param sources LightSource[] those of the elements in sight are added
function ElementLayer:addSources(sources)
    for _, body in ipairs(self.bodies) do
        local element = body.element
        for _, tile in ipairs(element.light > 0 and body.tiles or {}) do
            sources[#sources + 1] = tile:isLit()
                    and Light.source(element.color, tile, element.light)
                or nil
        end
    end
end

---@param holds table<Tile, true>
---@param tile Tile
---@return integer joins as `graphics.drawPool` takes them
local function joinsOf(holds, tile)
    local joins = 0
    for bit = 0, 8 do
        joins = joins | (holds[tile:offset(bit % 3 - 1, 1 - bit // 3)] and 1 << bit or 0)
    end
    return joins
end

---@private
---@param body table
---@param tile Tile
function ElementLayer:drawPool(body, tile)
    local x, y = self.map:toScreen(tile.x, tile.y)
    local image = sprites.get(sprites.ofKind(body.element))
    graphics.drawPool(image, x, y, self.map.cell, joinsOf(body.holds, tile), scatterOf(tile, 1) > 0)
end

---Smaller pictures where it meets its neighbours, so that a blaze is no grid.
---@private
---@param body table
---@param tile Tile
function ElementLayer:drawTongues(body, tile)
    for salt, neighbor in ipairs({ tile:offset(1, 0), tile:offset(0, -1) }) do
        if body.holds[neighbor] then
            local x = (tile.x + neighbor.x) / 2 + TONGUE_DRIFT * scatterOf(tile, salt)
            local y = (tile.y + neighbor.y) / 2 + TONGUE_DRIFT * scatterOf(tile, -salt)
            local size = TONGUE_SIZE * (1 + TONGUE_DRIFT * scatterOf(neighbor, salt))
            x, y = self.map:toScreen(x, y)
            sprites.draw(sprites.ofKind(body.element), x, y, self.map.cell * size)
        end
    end
end

---What lies on the floor and gives no light. It is drawn before the light, which falls on it.
function ElementLayer:drawGround()
    noTint()
    for _, body in ipairs(self.bodies) do
        local element = body.element
        for _, tile in ipairs(not element.cloud and element.light == 0 and body.tiles or {}) do
            self:drawPool(body, tile)
        end
    end
end

function ElementLayer:drawGlowing()
    local map = self.map
    for _, body in ipairs(self.bodies) do
        local element, rgb = body.element, body.element.color
        local tiles = not element.cloud and element.light > 0 and body.tiles or {}
        tint(rgb[1], rgb[2], rgb[3], GLOW_ALPHA)
        for _, tile in ipairs(tiles) do
            if tile:isLit() then
                local x, y = map:toScreen(tile.x, tile.y)
                sprites.draw("glow", x, y, map.cell * GLOW_SIZE)
            end
        end
        for _, draw in ipairs({ self.drawPool, self.drawTongues }) do
            for _, tile in ipairs(tiles) do
                noTint()
                if not tile:isLit() then
                    map.light:tintThing(tile)
                end
                draw(self, body, tile)
            end
        end
    end
end

---They overlap and are scattered, so that they run together.
---@param alpha number 0 to 255
---@param salt integer another gives another scattering
function ElementLayer:drawClouds(alpha, salt)
    local map = self.map
    for _, body in ipairs(self.bodies) do
        local image = body.element.cloud and sprites.get(sprites.ofKind(body.element))
        for _, tile in ipairs(image and body.tiles or {}) do
            local x = tile.x + CLOUD_DRIFT * scatterOf(tile, salt)
            local y = tile.y + CLOUD_DRIFT * scatterOf(tile, -salt)
            local size = map.cell * CLOUD_SIZE
            x, y = map:toScreen(x, y)
            map.light:tintThing(tile, alpha)
            sprite(image, x, y, scatterOf(tile, salt + 1) > 0 and size or -size, size)
        end
    end
end

return ElementLayer
