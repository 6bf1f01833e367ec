-- Draws a creature: its halo, its picture, what it holds and its wounds.
local Inventory = require("games.dungeon.rules.Inventory")
local campaign = require("games.dungeon.rules.campaign")
local fitted = require("engine.ui.fitted")
local lamps = require("games.dungeon.view.lamps")
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

local figures = {}

local HOP_HEIGHT, BOSS_SIZE = 0.1, 1.4
local HALO = color(255, 240, 220, 96)
-- Where the middle of each goes and how large it is, as shares of a hero who faces east.
local WEAPON = { x = 0.38, y = -0.02, size = 0.64 }
local LAMP = { x = -0.24, y = -0.3, size = 0.4 }

---@param id string
---@param grip { x: number, y: number, size: number }
---@param place vec2
---@param size number negative when she faces west
local function drawHeld(id, grip, place, size)
    local image = sprites.get(id)
    local x, y = place.x + grip.x * size, place.y + grip.y * math.abs(size)
    sprite(image, x, y, fitted(image, grip.size * size))
end

---@param player Player
---@param place vec2
---@param size number negative when she faces west
function figures.drawHero(player, place, size)
    local image, weapon = sprites.get(sprites.ofEntity(player)), player.inventory:wornIn("hand")
    sprite(image, place.x, place.y, fitted(image, size))
    if campaign.get().lamp then
        drawHeld(lamps.spriteOf(player), LAMP, place, size)
    end
    if weapon then
        drawHeld(sprites.ofKind(Inventory.definitionOf(weapon)), WEAPON, place, size)
    end
end

---@param entity Entity
---@return number height in cells; it stands on the bottom of its own
function figures.heightOf(entity)
    return entity:is("boss") and BOSS_SIZE or 1
end

---@param map MapView
---@param creature Entity
---@param pose Pose
function figures.draw(map, creature, pose)
    local sheet, cell = creature.sheet, map.cell
    local hop = math.sin(pose.hop * math.pi) * HOP_HEIGHT
    local x, y = map:toScreen(pose.x + pose.lungeX, pose.y + pose.lungeY + hop)
    local size = cell * figures.heightOf(creature)
    tint(HALO) -- so that a dark creature stands out from a dark floor
    sprites.draw("glow", x, y, size * 1.5)
    local shade, unflushed = map.light:creatureOn(creature:tile()), 1 - pose.flash * 2 / 3
    tint(shade.r, shade.g * unflushed, shade.b * unflushed)
    if creature.category == "player" then
        figures.drawHero(creature --[[@as Player]], vec2(x, y), size * pose.facing)
    else
        local image = sprites.get(sprites.ofEntity(creature))
        sprite(image, x, y + (size - cell) / 2, fitted(image, size * pose.facing))
    end
    if sheet.health < sheet.maxHealth then
        local area = ui.area(x - cell * 0.32, y - cell * 0.5, cell * 0.64, cell * 0.08)
        ui.bar(area, sheet.health / sheet.maxHealth, ui.colors.health)
    end
end

return figures
