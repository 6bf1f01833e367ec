local Ground = require("games.dungeon.bot.screen.Ground")
local blindCopy = require("games.dungeon.bot.trial.blindCopy")
local commands = require("games.dungeon.rules.run.commands")
local elements = require("games.dungeon.rules.elements")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local plain = require("engine.state.plain")
local registry = require("games.dungeon.rules.registry")
local sightings = require("games.dungeon.bot.screen.sightings")

---How things stand once she has acted, before anyone answers.
---@class Aftermath
---@field ground Ground
---@field here Spot
---@field hero Fighter
---@field isHeld boolean
---@field marks Spot[]
---@field foes table<integer, Foe> by id, all that are still against her
---@field lingering table<integer, integer> by id, damage still to come from gas, poison or a fuse
---@field help integer the strength of the friends that she has gained

---Tries commands on a copy of what she knows at one moment.
---@class Rehearsal
---@field private bytes string
---@field private ambient? table<integer, integer> by id, lingering damage if she does nothing
---@overload fun(run: GameRunner, hostile: table<integer, true>): Rehearsal
local Rehearsal = class()

local TURNS_LINGERING = 4

function Rehearsal:init(run, hostile)
    self.bytes = blindCopy(run, hostile)
end

---@param run GameRunner
---@return Monster[]
local function monstersOf(run)
    return run.level:entities("monster") --[=[@as Monster[]]=]
end

---@param run GameRunner
---@return integer
local function strengthOfFriends(run)
    local total = 0
    for _, monster in ipairs(monstersOf(run)) do
        total = total + (monster:isFriendly() and monster:stat("strength") or 0)
    end
    return total
end

---Lets some turns pass in which nobody acts. Fire is left out, since a Skirmish reckons with it.
---@param run GameRunner
---@return table<integer, integer> damage by id
local function linger(run)
    local events = run:happen(function()
        for _ = 1, TURNS_LINGERING do
            run.turn = run.turn + 1
            for _, monster in ipairs(monstersOf(run)) do
                if monster:exists() then
                    monster:endTurn()
                end
            end
            elements.step(run.level)
            run.timers:fire()
        end
        run.heading = nil
    end)
    local damage = {}
    for _, event in ipairs(events) do
        if event.type == "hurt" and event.damageType ~= "fire" then
            local id = event.entity.handle:serial()
            damage[id] = (damage[id] or 0) + event.amount
        end
    end
    return damage
end

---@param run GameRunner
---@return integer count of all besides fire that could hurt a monster while nobody acts
local function slowHarms(run)
    local count = #(run.timers --[[@as table]]).waiting
    for _, monster in ipairs(monstersOf(run)) do
        for id in next, monster.statuses or {} do
            count = count + (id ~= "burning" and registry:get("status", id).tick and 1 or 0)
        end
        for _, element in ipairs(monster:tile():elements()) do
            count = count + (element.hazard and element.id ~= "fire" and 1 or 0)
        end
    end
    return count
end

---@private
---@param run GameRunner
---@return table<integer, integer> damage by id, beyond what was coming anyway
function Rehearsal:lingeringIn(run)
    -- Its ground has yet to be read, so time passes in yet another copy.
    local damage = linger((plain.decode((plain.encode(run.world, run)))))
    for id, amount in next, damage do
        self.ambient = self.ambient or linger((plain.decode(self.bytes)))
        damage[id] = math.max(0, amount - (self.ambient[id] or 0))
    end
    return damage
end

---@private
---@param line string
---@return Aftermath?
function Rehearsal:enact(line)
    local run = plain.decode(self.bytes) --[[@as GameRunner]]
    local player, defeats, friends = run.player, run.score.defeats, strengthOfFriends(run)
    local command, words = commands.parse(line)
    local harms, isDone = slowHarms(run), false
    run:happen(function()
        isDone = assert(command).perform(run, table.unpack(words)) and not run:isTurnOver()
        run.heading = nil
    end)
    if not isDone or run.score.defeats > defeats then
        return nil
    end
    local foes = {}
    for _, monster in ipairs(monstersOf(run)) do
        foes[monster.handle:serial()] = not monster:isFriendly() and sightings.foe(monster) or nil
    end
    return {
        ground = Ground(player),
        here = sightings.spot(player:tile()),
        hero = sightings.hero(player),
        isHeld = player:isStopped("moving"),
        marks = lists.map(player:threatenedTiles(), sightings.spot),
        foes = foes,
        lingering = slowHarms(run) > harms and self:lingeringIn(run) or {},
        help = math.max(0, strengthOfFriends(run) - friends),
    }
end

---Content may miss what was taken out of the copy, so an error here is not held against it.
---@param line string
---@return Aftermath? aftermath nil if it was refused, or was the end of her on this level
function Rehearsal:try(line)
    local succeeded, aftermath = guard.try(self.enact, self, line)
    return succeeded and aftermath or nil
end

return Rehearsal
