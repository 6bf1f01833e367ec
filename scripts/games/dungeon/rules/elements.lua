-- Tells the core of the registered elements and reactions, and acts on what it reports. The core
-- knows each element by a number, which is its place in the run's `elementIds`.
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local spelling = require("engine.base.spelling")
local travel = require("games.dungeon.rules.travel")

local elements = { MOST = 32, MOST_PRODUCTS = 4, MOST_AMOUNT = 255 }

local NONE = {}

local definitions = registry:valuesOf("element")

-- By element, the number that it had in the run last asked about.
local lastNumbers = {}

---@param run GameRunner
---@param id string
---@return integer
local function numberOf(run, id)
    local ids = run.elementIds
    if ids[lastNumbers[id]] ~= id then
        lastNumbers[id] = assert(lists.indexOf(ids, id))
    end
    return lastNumbers[id]
end

---@param id string
---@return table rule for the core; an element that is no longer registered does nothing
local function ruleOfElement(id)
    local entry = registry:entry("element", id)
    local element = entry and entry.members or NONE
    return {
        spread = element.spread,
        settles = element.settles,
        fade = element.fade,
        opaque = element.opaque,
        blocks = element.hazard and travel.obstacle.danger or 0,
        stirs = element.hazard,
        glow = element.light,
    }
end

---@param value any
---@return boolean
function elements.isAmount(value)
    return math.type(value) == "integer" and value >= 1 and value <= elements.MOST_AMOUNT
end

---@param reaction Entry
---@param name string as its `makes` has it
---@return Entry?
function elements.productOf(reaction, name)
    return registry:resolve("element", name, (reaction.origins.makes or reaction).mod)
end

---@param run GameRunner
---@param entry Entry
---@return table rule for the core
local function ruleOfReaction(run, entry)
    local reaction, makes = entry.members, {}
    for _, name in ipairs(spelling.keysOf(reaction.makes)) do
        local product = elements.productOf(entry, name)
        if
            product
            and elements.isAmount(reaction.makes[name])
            and #makes < 2 * elements.MOST_PRODUCTS
        then
            lists.extend(makes, { numberOf(run, product.id), reaction.makes[name] })
        end
    end
    return {
        agent = numberOf(run, reaction.agent),
        target = numberOf(run, reaction.target),
        beside = reaction.beside,
        chains = reaction.chains,
        keepsTarget = reaction.keepsTarget,
        spendsAgent = reaction.spendsAgent,
        makes = makes,
        isReported = reaction.happen ~= nil,
    }
end

---@return Entry[] entries without any that loading has complained of
local function soundReactions()
    return lists.filter(campaign.repertory():inForce("reaction"), function(entry)
        return entry.members.agent and entry.members.target
    end)
end

---Call this whenever a run meets the content: as it begins, and when it is loaded.
---@param run GameRunner
function elements.install(run)
    run.elementIds = lists.map(run.elementIds, function(id)
        return registry:renamed("element", id)
    end)
    local isFromBefore = run.level and not run.elementIds[1]
    for _, entry in ipairs(registry:entriesOf("element")) do
        if not lists.indexOf(run.elementIds, entry.id) then
            table.insert(run.elementIds, entry.id)
        end
    end
    if #run.elementIds > elements.MOST then
        error(("a run can have at most %d elements"):format(elements.MOST), 0)
    end
    local reactions = lists.map(soundReactions(), function(entry)
        return ruleOfReaction(run, entry)
    end)
    run.world:defineElements(lists.map(run.elementIds, ruleOfElement), reactions)
    -- A run that was saved before there were elements, or things that glow.
    for _, entity in ipairs(isFromBefore and run.level:entities() or NONE) do
        elements.layUnder(entity)
        entity:setLight(entity.light)
    end
end

local NUMBERS_BY_BIT = {}
for number = 1, elements.MOST do
    NUMBERS_BY_BIT[1 << (number - 1)] = number
end

---@param run GameRunner
---@param mask integer a bit for each element
---@return table[] definitions in the order of their numbers
function elements.inMask(run, mask)
    local present, ids = {}, run.elementIds
    mask = mask & ((1 << #ids) - 1)
    while mask ~= 0 do
        local lowest = mask & -mask
        present[#present + 1], mask = definitions[ids[NUMBERS_BY_BIT[lowest]]], mask ~ lowest
    end
    return present
end

---@param tile Tile
---@param id string
---@return integer
function elements.amountOn(tile, id)
    return tile.level.world:amount(tile.x, tile.y, numberOf(tile.level.run, id))
end

---@param tile Tile
---@param id string
---@param amount integer
function elements.set(tile, id, amount)
    tile.level.world:setAmount(tile.x, tile.y, numberOf(tile.level.run, id), amount)
end

---@param element table a definition
---@param creature Creature
---@return boolean
function elements.harms(element, creature)
    if element.harms then
        return not not element.harms(creature)
    end
    return element.hazard
end

-- By kind of thing, the id of the element that it stands for, or false.
local stoodFor = {}

---A kind is matched before a tag.
---@param thing Entity
---@return string|false id
local function findStoodFor(thing)
    for _, selector in ipairs(thing:selectors()) do
        for _, entry in ipairs(registry:entriesOf("element")) do
            local mod = (entry.origins.standIns or entry).mod
            for _, name in ipairs(entry.members.standIns) do
                local kind = registry:resolve("entity", name, mod)
                if selector == (kind and kind.id or name) then
                    return entry.id
                end
            end
        end
    end
    return false
end

---@param entity Entity
---@return string|false id of the element that lies wherever it does
function elements.stoodForBy(entity)
    if stoodFor[entity.kind] == nil then
        stoodFor[entity.kind] = not entity.sheet and findStoodFor(entity)
    end
    return stoodFor[entity.kind]
end

---@param thing Entity one that has just come to its tile
function elements.layUnder(thing)
    local id = elements.stoodForBy(thing)
    if id and elements.amountOn(thing:tile(), id) == 0 then
        elements.set(thing:tile(), id, registry:get("element", id).amount)
    end
end

---@param thing Entity one that is about to leave its tile
function elements.liftFromUnder(thing)
    local id = elements.stoodForBy(thing)
    if not id then
        return
    end
    local isShared = lists.find(thing:tile():things(), function(other)
        return other ~= thing and elements.stoodForBy(other) == id
    end)
    if not isShared then
        elements.set(thing:tile(), id, 0)
    end
end

---The element has gone from the tile, and so whatever stood for it there is used up.
---@param tile Tile
---@param id string
function elements.consumeStandIns(tile, id)
    for _, thing in ipairs(tile:things()) do
        if thing:exists() and elements.stoodForBy(thing) == id then
            local consume = thing:definition().consumed or thing.remove
            consume(thing)
        end
    end
end

---Lets the elements on its tile act on a creature.
---@param creature Creature
function elements.touch(creature)
    local run, tile = creature.run, creature:tile()
    local mask = run.world:elementsAt(tile.x, tile.y)
    if mask == 0 then
        return
    end
    for _, element in ipairs(elements.inMask(run, mask)) do
        if element.touch and creature:isOn(tile) and not run.result then
            element.touch(creature, elements.amountOn(tile, element.id))
        end
    end
end

---@param reaction table a definition
---@param tile Tile
---@param touched table<Entity, true> those on whom a reaction has acted in this step
local function follow(reaction, tile, touched)
    if not reaction.keepsTarget then
        elements.consumeStandIns(tile, reaction.target)
    end
    if reaction.happen then
        reaction.happen(tile)
    end
    for _, resident in ipairs(tile:contents()) do
        if resident.sheet and resident:exists() and not touched[resident] then
            touched[resident] = true
            elements.touch(resident --[[@as Creature]])
        end
    end
end

---One turn of spreading, fading and reacting.
---@param level Dungeon
function elements.step(level)
    local reacted, stirred = level.world:stepElements()
    for _, resident in ipairs(level:entitiesOf(stirred)) do
        resident:stir()
    end
    if not reacted[1] then
        return
    end
    local reactions, touched = soundReactions(), {}
    for index = 1, #reacted, 3 do
        if not level.run.result then
            local tile = level:tile(reacted[index + 1], reacted[index + 2])
            follow(reactions[reacted[index]].value, tile, touched)
        end
    end
end

return elements
