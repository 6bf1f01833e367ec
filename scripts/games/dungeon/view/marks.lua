-- What is drawn over the things on the map: danger, prices and badges.
local describe = require("games.dungeon.view.describe")
local figures = require("games.dungeon.view.figures")
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

local marks = {}

local BADGE_SHARE, BADGES_ACROSS = 0.4, 3
-- A sleeper has its status's.
local AWARENESS_BADGES =
    { wandering = "badge_wandering", searching = "badge_searching", aware = "badge_aware" }

---@param entity Entity
---@return string[] sprites
function marks.badgesOf(entity)
    local badges, player = {}, entity.run.player
    if entity.threat and entity:isLit() then
        table.insert(badges, "badge_warning")
    end
    if entity.category == "monster" and entity:isFriendly() then
        table.insert(badges, "badge_friend")
    elseif not entity.sheet and entity:is("character") and entity:attracts(player) then
        table.insert(badges, "badge_quest")
    end
    badges[#badges + 1] = AWARENESS_BADGES[describe.awareness(entity)]
    for _, status in ipairs(describe.statuses(entity)) do
        badges[#badges + 1] = status.badge
    end
    return badges
end

---@param price integer
---@param x number
---@param y number
---@param cell number
local function drawPrice(price, x, y, cell)
    local size = math.max(cell * 0.27, ui.isCompact and 12 or 0)
    local lettering = { size = size, font = "bold", color = ui.colors.loud, align = CENTER }
    local width, height = ui.measure(tostring(price), lettering)
    fill(ui.colors.shadow)
    rect(x - width / 2 - 4, y - height / 2, width + 8, height, 5)
    ui.label(tostring(price), x, y, lettering)
end

---@param map MapView
---@param animator Animator
---@param run GameRunner
---@param entities Entity[] those on the screen
function marks.draw(map, animator, run, entities)
    local cell, size = map.cell, map.cell * BADGE_SHARE
    noTint()
    for tile in pairs(describe.threatened(run)) do
        local x, y = map:toScreen(tile.x, tile.y)
        sprites.draw("danger", x, y, cell)
    end
    for _, entity in ipairs(entities) do
        local place = animator:placeOf(entity)
        local x, y = map:toScreen(place.x, place.y)
        if entity.price then
            drawPrice(entity.price, x, y - cell * 0.38, cell)
        end
        local top = y + cell * (figures.heightOf(entity) - 0.55)
        for index, badge in ipairs(marks.badgesOf(entity)) do
            local column, row = (index - 1) % BADGES_ACROSS, (index - 1) // BADGES_ACROSS
            sprites.draw(badge, x + (0.9 - column) * size, top + row * size, size)
        end
    end
end

return marks
