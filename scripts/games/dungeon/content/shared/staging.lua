local conversation = require("characters.conversation")
local dungeon = require("dungeon")

-- Finding places for characters and the things that they want.
local placement = dungeon.placement

local staging = { speak = conversation.speak, conversation = conversation.register }

local NEAR_STEPS = 22

---Where it blocks nothing, and can be walked to with no key.
---@param level Dungeon
---@param random Random
---@param isFar boolean whether in the farther half of the level, or near the entrance
---@return Tile?
function staging.place(level, random, isFar)
    local reach = level:reach(level.start)
    local tiles, farthest = reach:tiles(), 0
    for _, tile in ipairs(isFar and tiles or {}) do
        farthest = math.max(farthest, reach:steps(tile) or 0)
    end
    return placement.pick(tiles, random, function(tile)
        local steps, room = reach:steps(tile), assert(tile:room())
        local isRight = isFar and 2 * steps > farthest or not isFar and steps <= NEAR_STEPS
        return isRight
            and steps > 3
            and room.name ~= "path"
            and not room.isVault
            and placement.canBlock(tile)
    end)
end

---For a quest's `notice`: there is no way back up to finish it.
---@param run GameRunner
---@param state table
---@param event Event
function staging.abandonOnLeaving(run, state, event)
    if event.type == "arrived" then
        state.isDone, state.isFailed = true, true
        run:say("{hero} has left a quest unfinished upstairs.", "quiet")
    end
end

---Registers a character who gives a quest, and takes it in once `isReady` says so.
---@param kind string
---@param quest string
---@param lines { asking: string, waiting: string, thanking: string, after: string }
---@param isReady fun(player: Player): any
---@return fun(giver: Entity, player: Player): boolean attracts
function staging.questGiver(kind, quest, lines, isReady)
    dungeon.register.interaction("talk_to_" .. kind:gsub(":", "_"), {
        resident = kind,
        mover = "player",
        allows = false,
        bump = function(giver, player)
            local run = player.run
            if (run:quest(quest) or {}).isDone then
                return staging.speak(giver, lines.after)
            elseif not run:quest(quest) then
                staging.speak(giver, lines.asking)
                run:startQuest(quest)
            elseif
                not isReady(player --[[@as Player]])
            then
                staging.speak(giver, lines.waiting)
            end
            if
                isReady(player --[[@as Player]])
            then
                staging.speak(giver, lines.thanking)
                run:completeQuest(quest)
            end
        end,
    })
    return function(_, player)
        local state = player.run:quest(quest)
        return not state or (not state.isDone and isReady(player))
    end
end

return staging
