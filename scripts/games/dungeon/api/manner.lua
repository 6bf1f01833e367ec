-- How an Examiner plays the dungeon.
local Activity = require("games.dungeon.rules.run.Activity")
local Direction = require("games.dungeon.rules.Direction")
local campaign = require("games.dungeon.rules.campaign")
local commands = require("games.dungeon.rules.run.commands")
local displays = require("games.dungeon.rules.displays")
local registry = require("games.dungeon.rules.registry")

local manner = { game = "dungeon" }

local SCREEN_RANGE = 8

---One such as "explore" goes on until it stops.
---@param run GameRunner
---@param step string
---@return fun(last: Event[]?): string?
function manner.turnsOf(run, step)
    local command = commands.parse(step)
    local activity = command and not command.perform and Activity(step)
    return function(last)
        if not activity then
            return not last and commands.withFullNames(run, step) or nil
        elseif last then
            activity:notice(last, run.player)
        end
        return (activity:next(run))
    end
end

---@param run GameRunner
local function lookAtLevel(run)
    local player, here = run.player, run.player:tile()
    local left, bottom = math.max(0, here.x - SCREEN_RANGE), math.max(0, here.y - SCREEN_RANGE)
    local right, top = here.x + SCREEN_RANGE, here.y + SCREEN_RANGE
    for _, entity in ipairs(run.level:entitiesWithin(left, bottom, right, top)) do
        if not entity.sheet then
            local harms = entity:definition().harms
            entity--[[@as Thing]]:attracts(player)
            local _ = harms and harms(entity, player)
        end
    end
    for _, neighbor in ipairs(here:neighbors()) do
        local passage = run.level:passageBetween(here, neighbor)
        local _ = passage and passage:sprite()
    end
end

---@param run GameRunner
---@param target Tile the nearest monster's
local function aimAt(run, target)
    local player, here = run.player, run.player:tile()
    for _, stack in ipairs(player.inventory.stacks) do
        local item = registry:get("item", stack.kind)
        if item.area and (item.throw or stack.worn and here:rangeTo(target) == 1) then
            item.area(player, target)
        end
    end
    for _, ability in ipairs(player:abilities()) do
        if ability.area and ability.range and here:rangeTo(target) <= ability.range then
            ability.area(player, target)
        end
    end
    for _, entry in ipairs(campaign.repertory():inForce("command")) do
        if entry.members.aim and entry.members.usage == "DIRECTION" then
            entry.members.aim(run, here:directionTo(target) or Direction[1].name)
        end
    end
end

---@param run GameRunner
function manner.settle(run)
    run.level:refreshAll()
end

---@param run GameRunner
function manner.look(run)
    if not run.player:tile() then
        return
    end
    run.choices:current()
    displays.readings(run)
    for _, page in ipairs(campaign.inForce("page")) do
        displays.entriesOn(run, page)
    end
    for id, state in pairs(run.quests.states) do
        local progress = registry:get("quest", id).progress
        local _ = progress and not state.isDone and progress(run, state)
    end
    lookAtLevel(run)
    local monster = run.player:monstersInSight()[1]
    if monster and not run.result then
        aimAt(run, monster:tile())
    end
end

return manner
