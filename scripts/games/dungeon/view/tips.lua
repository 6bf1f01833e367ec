-- The panel that says what something is.
local campaign = require("games.dungeon.rules.campaign")
local describe = require("games.dungeon.view.describe")
local odds = require("games.dungeon.view.odds")
local sprites = require("games.dungeon.view.sprites")
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")

local tips = {}

---@class Tip
---@field title string
---@field details string
---@field note? string set apart, such as the odds
---@field sprite? string

local TEXT_WIDTH, PADDING, ICON, MARGIN = 300, 12, 30, 10

---@return number
local function textWidth()
    return ui.isNarrow and ui.width - 2 * (MARGIN + PADDING) or TEXT_WIDTH
end

---@param shade? color
---@return Lettering
local function bodyStyle(shade)
    return { size = ui.isPhone and 13 or 14, wrap = textWidth(), hangs = true, color = shade }
end

---@param tile Tile
---@return Tip[] tips for all that Dot knows to be there, and for the ways out of it
function tips.ofTile(tile)
    local found = {}
    if not tile:isSeen() then
        return found
    end
    for _, entity in ipairs(describe.shownOn(tile)) do
        local title, details = describe.entity(entity)
        local tip = { title = title, details = details, sprite = sprites.ofEntity(entity) }
        tip.note = odds.describe(entity)
        table.insert(found, tip)
    end
    for _, element in ipairs(describe.elementsOn(tile)) do
        local details = campaign.words(element.description)
        table.insert(
            found,
            { title = element.name, details = details, sprite = sprites.ofKind(element) }
        )
    end
    if describe.threatened(tile.level.run)[tile] then
        local details = campaign.words("Something will strike here after {hero}'s next move.")
        table.insert(found, { title = "Danger", details = details, sprite = "danger" })
    end
    for _, neighbor in ipairs(tile:neighbors()) do
        local passage = tile.level:shownPassage(tile, neighbor)
        local picture = passage and sprites.ofPassage(passage)
        if passage and picture then
            local title = ("%s, %s"):format(passage:wording("name"), tile:directionTo(neighbor))
            local details = campaign.words(passage:wording("description"))
            table.insert(found, { title = title, details = details, sprite = picture })
        end
    end
    return found
end

---@param words string?
---@return number
local function heightOf(words)
    return words and words ~= "" and select(2, ui.measure(words, bodyStyle())) + 5 or 0
end

---@param tip Tip
---@param x number
---@param top number
local function drawTip(tip, x, top)
    if tip.sprite then
        sprites.draw(tip.sprite, x + ICON / 2, top - ICON / 2, ICON)
    end
    local indent = tip.sprite and ICON + 6 or 0
    local heading = { font = "bold", within = textWidth() - indent }
    ui.label(texts.capitalised(tip.title), x + indent, top - ICON / 2, heading)
    ui.label(tip.details, x, top - ICON - 3, bodyStyle())
    ui.label(tip.note or "", x, top - ICON - 3 - heightOf(tip.details), bodyStyle(ui.colors.loud))
end

---Draws as many as there is room for, to one side of a point.
---@param all Tip[]
---@param point vec2
---@param offset number how far to the right, or if negative to the left
---@param bottom? number the lowest that it may reach
function tips.draw(all, point, offset, bottom)
    bottom = bottom or MARGIN
    local heights, height, width = {}, PADDING, textWidth() + 2 * PADDING
    local room = (ui.isNarrow and ui.height / 2 or ui.height - bottom) - MARGIN
    for index, tip in ipairs(all) do
        local own = ICON + 6 + heightOf(tip.details) + heightOf(tip.note)
        if index > 1 and height + own > room then
            break
        end
        heights[index], height = own, height + own
    end
    local right, left = point.x + math.abs(offset), point.x - math.abs(offset) - width
    local goesLeft = right + width > ui.width - MARGIN or (offset < 0 and left >= MARGIN)
    local x = math.max(MARGIN, goesLeft and left or right)
    local y = math.min(ui.height - MARGIN - height, math.max(bottom, point.y - height / 2))
    if #heights > 0 then
        ui.panel(ui.area(x, y, width, height), ui.colors.solid)
    end
    local top = y + height - PADDING + 3
    for index, own in ipairs(heights) do
        drawTip(all[index], x + PADDING, top)
        top = top - own
    end
end

---Says what is on a cell, on the side away from Dot.
---@param map MapView
---@param tile Tile
---@param bottom number
function tips.drawOn(map, tile, bottom)
    local side = tile.x < tile.level.run.player:tile().x and -1 or 1
    local point = vec2(map:toScreen(tile.x, tile.y))
    tips.draw(tips.ofTile(tile), point, side * (map.cell / 2 + MARGIN), bottom)
end

return tips
