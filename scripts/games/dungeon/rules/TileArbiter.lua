-- Decides what happens when a mover meets a tile's residents, from the registered interactions.
-- The resident's most particular match wins: kind, then tags, then category, then "any".
-- With no match, creatures and solid things refuse, all else allows, and only terrain acts.
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")

local TileArbiter = {}

---As a row's resident: any connection that stops a shove.
TileArbiter.WALL = "wall"

local REFUSE, ALLOW = { allows = false }, { allows = true }

---@param entry Entry
---@param side "resident"|"mover"
---@return string selector with a kind's name made full
local function selectorOf(entry, side)
    local kind = registry:resolve("entity", entry.value[side], (entry.origins[side] or entry).mod)
    return kind and kind.id or entry.value[side]
end

---@alias Pairings table<string, table<string, table>> by resident, then mover

-- What a step meets, and what a shove does. Of two entries for one pair, the later wins.
local stepRows, crashRows, listed = {}, {}, nil
-- By the resident's kind and then the mover's, what a step was found to meet.
local found = {}

---@param rows Pairings
---@param entry Entry
local function addRow(rows, entry)
    local resident = selectorOf(entry, "resident")
    rows[resident] = rows[resident] or {}
    rows[resident][selectorOf(entry, "mover")] = entry.value
end

local function updateRows()
    local repertory = campaign.repertory()
    if repertory == listed then
        return
    end
    stepRows, crashRows, found, listed = {}, {}, {}, repertory
    for _, entry in ipairs(repertory:inForce("interaction")) do
        local row = entry.members
        if row.crash then
            addRow(crashRows, entry)
        end
        if not row.crash or row.allows ~= true or row.bump or row.enter or row.stay then
            addRow(stepRows, entry)
        end
    end
end

---@param party any an entity or a connection
---@return string[]
local function selectorsOf(party)
    return party.category and lists.extend(party:selectors(), { "any" })
        or { TileArbiter.WALL, "any" }
end

---@param rows Pairings
---@param resident Entity|Connection
---@param mover Entity
---@return table? interaction
local function match(rows, resident, mover)
    local moverSelectors = selectorsOf(mover)
    for _, residentSelector in ipairs(selectorsOf(resident)) do
        local byMover = rows[residentSelector] or {}
        for _, moverSelector in ipairs(moverSelectors) do
            if byMover[moverSelector] then
                return byMover[moverSelector]
            end
        end
    end
end

---@param resident Entity
---@return table interaction
local function usualFor(resident)
    if resident.category == "terrain" then
        local definition = resident:definition()
        return { allows = true, enter = definition.enter, stay = definition.stay }
    end
    return (resident:is("creature") or resident:isSolid()) and REFUSE or ALLOW
end

---@param resident Entity
---@param mover Entity
---@return table interaction
function TileArbiter.lookUp(resident, mover)
    updateRows()
    found[resident.kind] = found[resident.kind] or {}
    local byMover = found[resident.kind]
    byMover[mover.kind] = byMover[mover.kind]
        or match(stepRows, resident, mover)
        or usualFor(resident)
    return byMover[mover.kind]
end

---@param obstacle Entity|Connection what has stopped something that was shoved
---@param mover Entity
---@param by? Entity who shoved it
function TileArbiter.crash(obstacle, mover, by)
    updateRows()
    local row = match(crashRows, obstacle, mover)
    if row then
        row.crash(obstacle, mover, by)
    end
end

---@param mover Entity
---@param tile Tile
---@return Entity? refuser a creature before a thing
function TileArbiter.refuserOf(mover, tile)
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
    local residents = tile:contents()
    for index = 1, #residents do
        local resident = residents[index]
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
    return TileArbiter.refuserOf(mover, tile) == nil
end

---Enters if all residents allow it. Otherwise there is one bump, and nothing else.
---@param mover Entity
---@param tile Tile
---@return boolean entered
function TileArbiter.attempt(mover, tile)
    local refuser = TileArbiter.refuserOf(mover, tile)
    if refuser then
        mover.run:emit({ type = "bumped", entity = mover, resident = refuser, to = tile })
        local bump = TileArbiter.lookUp(refuser, mover).bump
        if bump and refuser:exists() and mover:exists() then
            bump(refuser, mover)
        end
        return false
    elseif mover.sheet and mover:isStopped("moving") then
        mover.run:emit({ type = "refused", entity = mover, to = tile, reason = "held" })
        if mover == mover.run.player then
            mover.run.messages:say("{hero} is held fast.", "bad")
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
