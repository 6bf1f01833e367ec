local dungeon = require("dungeon")

-- The moving parts of a vault. They belong to their room, and run only while the hero is near it.
local lists = dungeon.lists

local workings = {}

---What a kind of part does. All of it is optional.
---@class Behaviour
---@field prepare? fun(part: Entity, random: Random) as the level is made
---@field tick? fun(part: Entity) after each turn
---@field isOpen? fun(part: Entity): any makes it a seal
---@field openName? string a seal's name while it is open
---@field unseal? fun(part: Entity) once every seal in the room is open at the same time
---@field spring? fun(part: Entity) once, when a prize is taken or a trial begins
---@field heat? fun(part: Entity) while there is fire on or beside it, or a sunbeam on it

local ACTIVE_RANGE = 16

---@type table<string, Behaviour>
local behaviours = {}
---@type table<string, string> by vault
local hints = {}

---@param kind string
---@param definition table a thing's
---@param behaviour Behaviour
function workings.register(kind, definition, behaviour)
    definition.tags = lists.extend(definition.tags or {}, { behaviour.isOpen and "seal" or nil })
    dungeon.register.thing(kind, definition)
    behaviours[kind] = behaviour
end

---@param vault string
---@param words string said when the hero comes to it
function workings.setHint(vault, words)
    hints[vault] = words
end

---@param part Entity
---@return Room
function workings.roomOf(part)
    return assert(part:tile():room())
end

---@param room Room
---@param kindOrTag? string
---@return Entity[] parts those that are left
function workings.partsOf(room, kindOrTag)
    return lists.filter(room.parts or {}, function(part)
        return part:exists() and (not kindOrTag or part:is(kindOrTag))
    end)
end

---@param room Room
---@return Monster[] monsters those in it that are against the hero
function workings.foesIn(room)
    local near = room:center():creaturesWithin(room.right - room.left + room.top - room.bottom)
    return lists.filter(near, function(creature)
        return not creature:isFriendly() and creature:tile():room() == room
    end)
end

---@param part Entity
---@param action "tick"|"unseal"|"spring"|"heat"
function workings.tell(part, action)
    local behaviour = part:exists() and not part.run.result and behaviours[part.kind]
    if behaviour and behaviour[action] then
        behaviour[action](part)
    end
end

---@param room Room
function workings.spring(room)
    if not room.isSprung then
        room.isSprung = true
        for _, part in ipairs(workings.partsOf(room)) do
            workings.tell(part, "spring")
        end
    end
end

---@param room Room
function workings.unseal(room)
    room.isUnsealed = true
    for _, part in ipairs(workings.partsOf(room)) do
        workings.tell(part, "unseal")
    end
end

---@param seal Entity
---@return boolean isOpen
local function updateSeal(seal)
    local behaviour = behaviours[seal.kind]
    local isOpen = behaviour.isOpen(seal) and true or nil
    if isOpen ~= seal.isOpen then
        if seal:isLit() and workings.roomOf(seal).isAnnounced then
            local words = isOpen and "The seal on {name} opens." or "The seal on {name} shuts."
            seal.run:say(words, "quiet", { name = "the " .. seal:definition().name })
            seal.run:sound("clank")
        end
        seal.isOpen, seal.sprite = isOpen, isOpen and seal.kind .. "_open" or nil
        seal.name = isOpen and behaviour.openName or nil
    end
    return isOpen == true
end

---@param room Room
function workings.checkSeals(room)
    local seals = room.isUnsealed and {} or workings.partsOf(room, "seal")
    if seals[1] and #lists.filter(seals, updateSeal) == #seals then
        workings.unseal(room)
    end
end

---@param tile Tile
---@return boolean
local function isBurning(tile)
    return tile:amountOf("fire") > 0
end

---@param tile Tile
---@return boolean whether there is fire on it or beside it
local function isHeated(tile)
    return isBurning(tile)
        or lists.find(tile:neighbors(), function(near)
                return isBurning(near) and tile:connectionTo(near):isClear()
            end)
            ~= nil
end

---@param room Room
local function runParts(room)
    for _, part in ipairs(workings.partsOf(room)) do
        local feelsHeat = part:exists() and behaviours[part.kind].heat
        if feelsHeat and isHeated(part:tile()) then
            workings.tell(part, "heat")
        end
        workings.tell(part, "tick")
    end
    workings.checkSeals(room)
end

---@param room Room
---@param run GameRunner
local function announce(room, run)
    if not room.isAnnounced and (run.player:tile():room() == room or room.middle:isLit()) then
        room.isAnnounced = true
        if hints[room.name] then
            run:say(hints[room.name], "speech")
            run:sound("discover")
        end
    end
end

---@param room Room
---@param random Random
local function assemble(room, random)
    room.parts, room.middle = {}, room:center()
    for _, tile in ipairs(room:tiles()) do
        for _, entity in ipairs(tile:contents()) do
            room.parts[#room.parts + 1] = behaviours[entity.kind] and entity or nil
            if entity.standsIn then
                tile:pour(entity.standsIn)
            end
        end
    end
    for _, part in ipairs(room.parts) do
        local prepare = behaviours[part.kind].prepare
        if prepare then
            prepare(part, random)
        end
    end
end

dungeon.register.furnisher("vault_workings", {
    order = 33,
    side = true,
    furnish = function(level, random)
        level.vaults = lists.filter(level.rooms, function(room)
            return room.isVault
        end)
        for _, room in ipairs(level.vaults) do
            assemble(room, random)
        end
    end,
})

dungeon.register.listener("vaults_work", {
    event = "turnEnded",
    handle = function(_, run)
        for _, room in ipairs(run.level.vaults or {}) do
            if room.middle:rangeTo(run.player:tile()) <= ACTIVE_RANGE then
                runParts(room)
                announce(room, run)
            end
        end
    end,
})

return workings
