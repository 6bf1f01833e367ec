local lists = require("lib.lists")
local sprites = require("dungeon.view.sprites")
local ui = require("interface.ui")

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

---Something that shows for a moment: words or a sprite.
---@class Effect
---@field x number
---@field y number
---@field progress number
---@field rise number
---@field words? string
---@field color? color
---@field sprite? string

---Turns events into motion. The rules are already done, so nothing here can hold them up.
---@class Animator
---@field effects Effect[]
---@field curtain number how dark the screen is, 0 to 1
---@field private poses table<Entity, Pose>
---@overload fun(): Animator
local Animator = class()

local GLIDE_SECONDS, LUNGE_SECONDS = 0.13, 0.18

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

---@private
---@param tile Tile
---@param seconds number
---@param effect table
function Animator:show(tile, seconds, effect)
    if tile:isLit() then
        effect.x, effect.y, effect.progress, effect.rise = tile.x, tile.y, 0, effect.rise or 0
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
    for _, effect in ipairs(self.effects) do
        if effect.words and effect.x == tile.x and effect.y == tile.y then
            effect.words = "" -- newer words take its place
        end
    end
    self:show(tile, 0.9, { words = words, color = shade, rise = 0.7 })
end

---@private
---@param entity Entity
---@param toward Tile
---@param reach number
function Animator:lunge(entity, toward, reach)
    if entity:exists() and entity:isLit() and entity:tile():rangeTo(toward) == 1 then
        local pose, from = self:poseOf(entity), entity:tile()
        pose.lungeX, pose.lungeY = (toward.x - from.x) * reach, (toward.y - from.y) * reach
        pose.facing = toward.x == from.x and pose.facing or toward.x - from.x
        tween(LUNGE_SECONDS, pose, { lungeX = 0, lungeY = 0 }, "quadOut")
    end
end

---@private
function Animator:fadeIn()
    self.curtain = 1
    tween(0.6, self, { curtain = 0 }, "quadOut")
end

local reactions = {}

---@param animator Animator
---@param event Event
function reactions.moved(animator, event)
    local from, to = event.from, event.to
    local pose = animator:poseOf(event.entity, from or to)
    tween.stop(pose.glide)
    if from and from:rangeTo(to) <= 2 and (from:isLit() or to:isLit()) then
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
    tween(0.35, pose, { flash = 0 })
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
end

function reactions.gained(animator, event)
    animator:show(event.tile, 0.6, { sprite = "spark", rise = 0.8 })
end

function reactions.arrived(animator)
    animator.effects = {}
    animator:fadeIn()
end

function reactions.woke(animator)
    animator:fadeIn()
end

---@param event Event
function Animator:react(event)
    if reactions[event.type] then
        reactions[event.type](self, event)
    end
end

return Animator
