-- Decides what happens when a mover meets a tile's residents, from the registered interactions.
-- The resident's most particular match wins: kind, then tags, then category, then "any".
-- With no match, creatures and solid things refuse, all else allows, and only terrain acts.
local lists = require("lib.lists")
local registry = require("dungeon.rules.registry")

local TileArbiter = {}

local REFUSE, ALLOW = { allows = false }, { allows = true }

---@param entry Entry
---@param side "resident"|"mover"
---@return string selector with a kind's name made full
local function selectorOf(entry, side)
    local kind = registry:resolve("entity", entry.value[side], (entry.origins[side] or entry).mod)
    return kind and kind.id or entry.value[side]
end

-- By resident, then mover. Of two entries for one pair, the later wins.
local pairings, pairingCount = {}, 0

local function updatePairings()
    local entries = registry:entriesOf("interaction")
    for index = pairingCount + 1, #entries do
        local entry = entries[index]
        local resident = selectorOf(entry, "resident")
        pairings[resident] = pairings[resident] or {}
        pairings[resident][selectorOf(entry, "mover")] = entry.value
    end
    pairingCount = #entries
end

---@param entity Entity
---@return string[]
local function selectorsOf(entity)
    return lists.extend(entity:selectors(), { "any" })
end

---@param resident Entity
---@param mover Entity
---@return table interaction
function TileArbiter.lookUp(resident, mover)
    updatePairings()
    local moverSelectors = selectorsOf(mover)
    for _, residentSelector in ipairs(selectorsOf(resident)) do
        local byMover = pairings[residentSelector] or {}
        for _, moverSelector in ipairs(moverSelectors) do
            if byMover[moverSelector] then
                return byMover[moverSelector]
            end
        end
    end
    if resident.category == "terrain" then
        local definition = resident:definition()
        return { allows = true, enter = definition.enter, stay = definition.stay }
    end
    return (resident:is("creature") or resident:isSolid()) and REFUSE or ALLOW
end

---@param mover Entity
---@param tile Tile
---@return Entity? refuser a creature before a thing
local function findRefuser(mover, tile)
    if tile:isEmpty() then
        return nil
    end
    local refusers = lists.filter(tile:contents(), function(resident)
        if resident == mover then
            return false
        end
        local allows = TileArbiter.lookUp(resident, mover).allows
        return not (allows == true or (allows and allows(resident, mover)))
    end)
    return lists.least(refusers, function(refuser)
        return refuser:is("creature") and 1 or 2
    end)
end

---An action may move or remove anyone, so each is checked just before its turn.
---@param hook "enter"|"stay"
---@param mover Entity
---@param tile Tile
local function actOnMover(hook, mover, tile)
    for _, resident in ipairs(tile:contents()) do
        if resident ~= mover and resident:isOn(tile) and mover:isOn(tile) then
            local action = TileArbiter.lookUp(resident, mover)[hook]
            if action then
                action(resident, mover)
            end
        end
    end
end

---@param mover Entity
---@param tile Tile
---@return boolean allowed whether all residents would let it in
function TileArbiter.allows(mover, tile)
    return findRefuser(mover, tile) == nil
end

---Enters if all residents allow it. Otherwise there is one bump, and nothing else.
---@param mover Entity
---@param tile Tile
---@return boolean entered
function TileArbiter.attempt(mover, tile)
    local refuser = findRefuser(mover, tile)
    if refuser then
        mover.run:emit({ type = "bumped", entity = mover, resident = refuser, to = tile })
        local bump = TileArbiter.lookUp(refuser, mover).bump
        if bump then
            bump(refuser, mover)
        end
        return false
    elseif mover.sheet and mover:isStopped("moving") then
        mover.run:emit({ type = "refused", entity = mover, to = tile, reason = "held" })
        if mover == mover.run.player then
            mover.run:say("Dot is held fast.", "bad")
        end
        return false
    end
    return TileArbiter.enter(mover, tile)
end

---Puts it there whoever objects, and lets the residents act on it.
---@param mover Entity
---@param tile Tile
---@return true
function TileArbiter.enter(mover, tile)
    tile:moveEntity(mover)
    actOnMover("enter", mover, tile)
    return true
end

---Lets the tile where a mover ended its turn act on it, whether or not it moved.
---@param mover Entity
function TileArbiter.settle(mover)
    local tile = mover:exists() and mover:tile()
    if tile then
        actOnMover("stay", mover, tile)
    end
end

return TileArbiter
