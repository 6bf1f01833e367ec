-- Sprites by name. Each loads when it is first wanted.
local art = require("games.dungeon.api.art")
local campaign = require("games.dungeon.rules.campaign")
local console = require("engine.base.console")
local fitted = require("engine.ui.fitted")
local frame = require("engine.ui.frame")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local settings = require("engine.ui.settings")
local ui = require("engine.ui.ui")

local sprites = {}

-- By the sprite that each stands in for.
local animations, listedFor = {}, nil

---@param id string
---@return string id of the frame that is due, if the sprite has any
local function frameOf(id)
    if listedFor ~= campaign.repertory() then
        animations, listedFor = {}, campaign.repertory()
        for _, animation in ipairs(campaign.inForce("animation")) do
            animations[sprites.ofKind(animation)] = animation
        end
    end
    local animation = animations[id]
    if not animation or settings.isStill() then
        return id
    end
    frame.redrawIn(animation.seconds - ElapsedTime % animation.seconds)
    return animation.frames[math.floor(ElapsedTime / animation.seconds) % #animation.frames + 1]
end

---One that cannot be had is reported, and shown as a bright placeholder.
---@param id string
---@return Image
function sprites.get(id)
    id = frameOf(id)
    if not art.images[id] then
        local image, fault = art.load(id)
        if fault then
            console.fault(fault)
        end
        art.images[id] = image or assert(art.load("missing"))
    end
    return art.images[id]
end

---@param id string
---@param x number
---@param y number its middle
---@param size number
function sprites.draw(id, x, y, size)
    local image = sprites.get(id)
    sprite(image, x, y, fitted(image, size))
end

---The full name of a sprite that some content named as it ran.
---@param name string
---@param kind string the kind of that content
---@param id string its full name
---@return string
function sprites.named(name, kind, id)
    local owner = registry:entry(kind, id)
    local entry = registry:resolve("sprite", name, owner and owner.mod)
    return entry and entry.id or name
end

---@param definition table a monster's, item's, thing's or terrain's
---@return string id
function sprites.ofKind(definition)
    return definition.sprite or definition.id
end

---@return string id of the campaign's goal, or failing that of the badge of a quest
function sprites.ofGoal()
    local goal = campaign.get().goal
    return goal and sprites.ofKind(registry:get("thing", goal)) or "badge_quest"
end

---An item in its slot, with how many there are and whether it is worn.
---@param stack Stack
---@param area Area
function sprites.drawStack(stack, area)
    local x, y = area.x + area.width / 2, area.y + area.height / 2
    sprites.draw(sprites.ofKind(registry:get("item", stack.kind)), x, y, area.width * 0.8)
    local right = area.x + area.width - 3
    local lettering = { size = 12, font = "bold", align = RIGHT, shadow = true }
    ui.label(stack.count > 1 and "×" .. stack.count or "", right, area.y + 8, lettering)
    local enchantment = (stack.enchantment or 0) ~= 0 and ("%+d"):format(stack.enchantment) or ""
    local blue = { size = 12, font = "bold", color = ui.colors.hint, shadow = true }
    ui.label(enchantment, area.x + 3, area.y + 8, blue)
    lettering.color, lettering.size = ui.colors.good, 17
    ui.label(stack.worn and "✓" or "", right, area.y + area.height - 11, lettering)
end

---@param entity Entity
---@return string id
function sprites.ofEntity(entity)
    return entity.sprite and sprites.named(entity.sprite, "entity", entity.kind)
        or sprites.ofKind(entity:definition())
end

---@param passage Connection
---@return string? id
function sprites.ofPassage(passage)
    local name = not passage:isHidden() and passage:sprite()
    return name and sprites.named(name, "connection", passage.id) or nil
end

---@param level Dungeon
---@return Tileset
function sprites.tilesetOf(level)
    local theme = registry:get("theme", level:definition().theme)
    return {
        floors = lists.map(theme.floors, sprites.get),
        wall = sprites.get(theme.wall),
        rock = sprites.get(theme.rock),
        thinWallAcross = sprites.get(theme.thinWallAcross),
        thinWallAlong = sprites.get(theme.thinWallAlong),
    }
end

return sprites
