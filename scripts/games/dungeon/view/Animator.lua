local lists = require("engine.base.lists")
local settings = require("engine.ui.settings")
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

---How a creature looks just now. Places are in cells.
---@class Pose
---@field x number
---@field y number
---@field lungeX number
---@field lungeY number
---@field hop number from 0 to 1 over a step
---@field flash number
---@field facing integer
---@field glide? Tween
---@field lunging? Tween
---@field fading? Tween of the flash

---Something that shows for a moment: words, a sprite, or else a speck of colour.
---@class Effect
---@field x number
---@field y number
---@field progress number
---@field rise number
---@field drift number to the right
---@field angle? number of something that flies
---@field words? string
---@field row? integer of words, upward from 0
---@field color? color
---@field sprite? string

---Turns events into motion. The rules are already done, so nothing here can hold them up.
---@class Animator
---@field effects Effect[]
---@field curtain number how dark the screen is, 0 to 1
---@field private rising? Tween of the curtain
---@field private poses table<Entity, Pose>
---@overload fun(): Animator
local Animator = class()

local GLIDE_SECONDS, LUNGE_SECONDS = 0.13, 0.18
local SECONDS_PER_CELL_FLOWN, GOLDEN_ANGLE, MOST_EFFECTS = 0.045, 2.4, 400

function Animator:init()
    self.poses = setmetatable({}, { __mode = "k" })
    self.effects, self.curtain = {}, 0
end

---@param entity Entity
---@param tile? Tile where it stands, if it has no pose yet
---@return Pose
function Animator:poseOf(entity, tile)
    if not self.poses[entity] then
        tile = tile or entity:tile()
        self.poses[entity] =
            { x = tile.x, y = tile.y, lungeX = 0, lungeY = 0, hop = 1, flash = 0, facing = 1 }
    end
    return self.poses[entity]
end

---A thing is between cells only while it rolls in her sight.
---@param entity Entity
---@return { x: number, y: number }
function Animator:placeOf(entity)
    local pose = self.poses[entity]
    local isRolling = pose and pose.hop < 1 and entity:isLit()
    return (entity.sheet or isRolling) and self:poseOf(entity) or entity:tile()
end

---@private
---@param tile Tile
---@param seconds number
---@param effect table
function Animator:show(tile, seconds, effect)
    if (tile:isLit() or effect.angle) and #self.effects < MOST_EFFECTS then
        effect.x, effect.y, effect.progress = tile.x, tile.y, 0
        effect.rise, effect.drift = effect.rise or 0, effect.drift or 0
        table.insert(self.effects, effect)
        tween(seconds, effect, { progress = 1 }, "linear", function()
            table.remove(self.effects, lists.indexOf(self.effects, effect) or #self.effects + 1)
        end)
    end
end

---@private
---@param tile Tile
---@param words string
---@param shade color
function Animator:showWords(tile, words, shade)
    local row = 0
    for _, effect in ipairs(self.effects) do
        local isHere = effect.words and effect.x == tile.x and effect.y == tile.y
        if isHere and effect.progress == 0 then
            row = row + 1 -- the numbers of one turn stand above one another
        elseif isHere then
            effect.words = "" -- newer words take its place
        end
    end
    self:show(tile, 0.9, { words = words, color = shade, rise = 0.7, row = row })
end

---@private
---@param tile Tile
---@param count integer
---@param shade color
function Animator:scatter(tile, count, shade)
    for index = 1, settings.isStill() and 0 or count do
        local angle, reach = index * GOLDEN_ANGLE + ElapsedTime, 0.45 + index % 3 * 0.2
        local speck = { drift = math.cos(angle) * reach, rise = math.sin(angle) * reach }
        speck.color = shade
        self:show(tile, 0.3 + index % 4 * 0.06, speck)
    end
end

---@private
---@param entity Entity
---@param toward Tile
---@param reach number
function Animator:lunge(entity, toward, reach)
    local isSeen = entity:exists() and entity:isLit()
    if isSeen and entity:tile():rangeTo(toward) == 1 and not settings.isStill() then
        local pose, from = self:poseOf(entity), entity:tile()
        pose.lungeX, pose.lungeY = (toward.x - from.x) * reach, (toward.y - from.y) * reach
        pose.facing = toward.x == from.x and pose.facing or toward.x - from.x
        tween.stop(pose.lunging)
        pose.lunging = tween(LUNGE_SECONDS, pose, { lungeX = 0, lungeY = 0 }, "quadOut")
    end
end

---@private
function Animator:fadeIn()
    self.curtain = 1
    tween.stop(self.rising)
    self.rising = tween(0.6, self, { curtain = 0 }, "quadOut")
end

local reactions = {}

---@param animator Animator
---@param event Event
function reactions.moved(animator, event)
    local from, to = event.from, event.to
    local pose = animator:poseOf(event.entity, from or to)
    tween.stop(pose.glide)
    local isSeen = from and (from:isLit() or to:isLit())
    if isSeen and from:rangeTo(to) <= 2 and not settings.isStill() then
        pose.hop, pose.facing = 0, to.x == from.x and pose.facing or (to.x > from.x and 1 or -1)
        pose.glide = tween(GLIDE_SECONDS, pose, { x = to.x, y = to.y, hop = 1 })
    else
        pose.x, pose.y, pose.hop = to.x, to.y, 1
    end
end

function reactions.bumped(animator, event)
    animator:lunge(event.entity, event.to, 0.4)
end

function reactions.refused(animator, event)
    animator:lunge(event.entity, event.to, 0.12)
end

function reactions.shoved(animator, event)
    if event.source and event.source:exists() and event.direction then
        animator:lunge(event.source, event.source:tile():neighbor(event.direction), 0.4)
    end
end

function reactions.attacked(animator, event)
    if event.damage then
        animator:show(event.tile, 0.22, { sprite = "slash" })
    else
        animator:showWords(event.tile, "miss", ui.colors.quiet)
    end
end

function reactions.hurt(animator, event)
    local pose = animator:poseOf(event.entity, event.tile)
    pose.flash = 1
    tween.stop(pose.fading)
    pose.fading = tween(0.35, pose, { flash = 0 })
    animator:scatter(event.tile, 6, ui.colors.bad)
    local isPlayer = event.entity.category == "player"
    animator:showWords(
        event.tile,
        "-" .. event.amount,
        isPlayer and ui.colors.bad or ui.colors.text
    )
end

function reactions.healed(animator, event)
    animator:showWords(event.tile, "+" .. event.amount, ui.colors.good)
end

function reactions.died(animator, event)
    animator:show(event.tile, 0.45, { sprite = sprites.ofEntity(event.entity), rise = 0.3 })
    animator:scatter(event.tile, 14, ui.colors.text)
end

function reactions.gained(animator, event)
    animator:show(event.tile, 0.6, { sprite = "spark", rise = 0.8 })
    animator:scatter(event.tile, 7, ui.colors.loud)
end

function reactions.questCompleted(animator, _, player)
    animator:scatter(player:tile(), 24, ui.colors.loud)
end

function reactions.shot(animator, event)
    local from, to = event.from, event.to
    if settings.isStill() then
        animator:show(to, 0.4, { sprite = event.sprite })
    elseif from:isLit() or to:isLit() then
        local shot = { sprite = event.sprite, drift = to.x - from.x, rise = to.y - from.y }
        shot.angle = math.deg(math.atan(shot.rise, shot.drift))
        animator:show(from, SECONDS_PER_CELL_FLOWN * (from:rangeTo(to) + 1), shot)
    end
end

function reactions.burst(animator, event)
    for _, tile in ipairs(event.tiles) do
        animator:show(tile, 0.55, { sprite = event.sprite })
    end
end

function reactions.arrived(animator)
    animator.effects = {}
    animator:fadeIn()
end

function reactions.entered(animator)
    reactions.arrived(animator)
end

function reactions.woke(animator)
    animator:fadeIn()
end

---@param event Event
---@param player Player
function Animator:react(event, player)
    if reactions[event.type] then
        reactions[event.type](self, event, player)
    end
end

return Animator
