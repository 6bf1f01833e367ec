local commands = require("games.dungeon.rules.run.commands")
local facade = require("engine.mods.facade")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")

---What the screen shows of a command before it is given.
---@class AimPreview
---@field hits GroundCell[]
---@field path GroundCell[] of whatever is shoved
---@field obstacle? GroundCell|"wall" what that then meets

---What the screen shows while something is being aimed.
---@class Previews
---@field private run GameRunner
---@field private ground Ground
---@overload fun(run: GameRunner, ground: Ground): Previews
local Previews = class()

function Previews:init(run, ground)
    self.run, self.ground = run, ground
end

---@private
---@param faces? table[] of tiles, as content gives them
---@return GroundCell[]
function Previews:cellsOf(faces)
    return lists.map(faces or {}, function(face)
        return self.ground:at(facade.subjectOf(face) or face)
    end)
end

---@param command string
---@param direction DirectionName
---@return AimPreview? preview nil if the command would do nothing
function Previews:of(command, direction)
    local definition = commands.parse(command)
    local aim = definition and definition.aim and definition.aim(self.run, direction)
    if not aim then
        return nil
    end
    local obstacle = aim.obstacle and (facade.subjectOf(aim.obstacle) or aim.obstacle)
    return {
        hits = self:cellsOf(aim.hits),
        path = self:cellsOf(aim.path),
        obstacle = obstacle and (obstacle.category and self.ground:at(obstacle:tile()) or "wall"),
    }
end

---@param line string a command that is aimed at a cell
---@return boolean whether the screen shows that it would; true if the screen has no preview
function Previews:wouldHitSomething(line)
    local command, words = commands.parse(line)
    if not (command and command.aim) then
        return true
    end
    local aim = command.aim(self.run, table.unpack(words))
    return aim ~= nil and aim.hits[1] ~= nil
end

---@param direction integer
---@return Spot[] offsets from her, of the other cells that a blow that way would hit
function Previews:sweep(direction)
    local player = self.run.player
    local weapon, here = player.inventory:wornIn("hand"), player:tile()
    local area = weapon and registry:get("item", weapon.kind).area
    local target, offsets = here:neighbor(direction), {}
    for _, cell in ipairs(area and self:cellsOf(area(player, target)) or {}) do
        local isTarget = cell.x == target.x and cell.y == target.y
        offsets[#offsets + 1] = not isTarget and { x = cell.x - here.x, y = cell.y - here.y } or nil
    end
    return offsets
end

return Previews
