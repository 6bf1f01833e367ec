-- Words for things, shared by the window and text mode.
local belongings = require("games.dungeon.view.belongings")
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local places = require("games.dungeon.rules.layout.places")
local registry = require("games.dungeon.rules.registry")

local describe = {}

local words = campaign.words

-- A status with more turns than this lasts until something ends it.
local LONGEST_COUNT = 200
local FARTHEST_SIGHT = 30

---@param creature Creature
---@return string
local function figuresOf(creature)
    local sheet, armour = creature.sheet, creature:stat("armour")
    local pace = creature:pace()
    local tempo = pace > 100 and " Fast: %s moves a turn."
        or pace < 100 and " Slow: %s moves a turn."
        or ""
    return ("Health %d/%d, strength %d, speed %d%s.%s\n"):format(
        sheet.health,
        sheet.maxHealth,
        creature:stat("strength"),
        creature:stat("speed"),
        armour > 0 and ", armour " .. armour or "",
        tempo:format(("%g"):format(pace / 100))
    )
end

local AWARENESS = {
    wandering = "Wandering: it has not noticed {hero}.",
    searching = "Searching: it knows that something is about, but not where {hero} is.",
    aware = "Aware: it knows where {hero} is.",
}

---@param entity Entity
---@return Awareness|"asleep"|nil state nil for anything but a monster that is not her friend
function describe.awareness(entity)
    local monster = entity --[[@as Monster]]
    if entity.category == "monster" and not monster:isFriendly() then
        return monster:hasStatus("asleep") and "asleep" or monster.awareness
    end
end

---@param entity Entity
---@return string? region that it leads to
---@return string? promise
function describe.destination(entity)
    if entity.destination then
        return places.label(entity:tile().level, entity.destination)
    end
end

---@param entity Entity
---@return string? words
local function whereTo(entity)
    local region, promise = describe.destination(entity)
    local label = promise and ("%s: %s"):format(region, promise) or region
    return label and ("It leads to %s%s"):format(label, label:find("%p$") and "" or ".")
end

---@param entity Entity
---@return table? definition of the item that it is, or that it offers for sale
local function itemOf(entity)
    local kind = entity.price and entity.item or entity.kind
    local entry = type(kind) == "string" and registry:entry("entity", kind)
    return entry and entry.kind == "item" and entry.value or nil
end

---@param entity Entity
---@return string title
---@return string details
function describe.entity(entity)
    local description = words(entity:wording("description"))
    local lines = {
        (
            entity.sheet and figuresOf(entity --[[@as Creature]]) or ""
        ) .. description,
    }
    local awareness = AWARENESS[describe.awareness(entity)]
    lines[#lines + 1] = awareness and words(awareness)
    lines[#lines + 1] = whereTo(entity)
    for _, status in ipairs(describe.statuses(entity)) do
        table.insert(lines, ("%s: %s"):format(status.label, status.description))
    end
    local item, inventory = itemOf(entity), entity.run.player.inventory
    local stack = item and { kind = item.id, count = 1, enchantment = entity.enchantment }
    if stack and not entity.run.player:wears(stack.kind) then
        lines[#lines + 1] = belongings.comparison(stack, inventory)
    end
    local isAiming = entity.threat and entity:isLit()
    lines[#lines + 1] = isAiming and "It is about to strike the marked cells, harder than a blow."
        or nil
    lines[#lines + 1] = entity.price and ("Price: %s gold."):format(entity.price) or nil
    local amount = entity.amount and entity.amount .. " " or ""
    local title = amount .. belongings.enchanted(entity:wording("name"), entity.enchantment)
    local details = table.concat(lines, "\n")
    return title, stack and belongings.withBonuses(stack, details) or details
end

---@param level Dungeon
---@return string
function describe.region(level)
    return level:place().name or level:definition().name
end

---@param level Dungeon
---@return string? words nil in a campaign that has only one
function describe.depth(level)
    return numbers.lastDepth > 1 and "Depth " .. level.depth or nil
end

---@param level Dungeon
---@return string words such as "at depth 3"
function describe.whereabouts(level)
    return numbers.lastDepth > 1 and "at depth " .. level.depth or "in " .. describe.region(level)
end

---@param tile Tile
---@return string words for the cell itself
function describe.ground(tile)
    if not tile:isSeen() then
        return words("{hero} has not seen this place.")
    elseif not tile:isFloor() then
        return "Solid rock."
    end
    return tile:isLit() and "In sight." or words("Out of sight, as {hero} remembers it.")
end

---@param run GameRunner
---@return table<Tile, true> tiles those about to be struck
function describe.threatened(run)
    local tiles = {}
    for _, tile in ipairs(run.player:threatenedTiles()) do
        tiles[tile] = true
    end
    return tiles
end

---@param entity Entity
---@return integer layer higher is drawn later, and named first
function describe.layer(entity)
    if entity.sheet then
        return entity.category == "player" and 5 or 4
    end
    local definition = entity:definition()
    if definition.obstacle then
        return definition.flat and 2 or 3
    end
    return definition.flat and 1 or 3
end

---@param tile Tile
---@param showsAll? boolean even what she has not seen
---@return table[] elements what harms first
function describe.elementsOn(tile, showsAll)
    local elements = lists.filter(
        showsAll and tile:elements() or tile:shownElements(),
        function(element)
            return not element.invisible
        end
    )
    table.sort(elements, function(a, b)
        return a.hazard and not b.hazard
    end)
    return elements
end

---A puddle, say, which is shown as the water that it is.
---@param entity Entity
---@param showsAll? boolean
---@return boolean
local function isOnlyAnElement(entity, showsAll)
    return not (entity.sheet or entity.sprite or entity.glyph)
        and lists.find(describe.elementsOn(entity:tile(), showsAll), function(element)
                return lists.indexOf(element.standIns, entity.kind)
            end)
            ~= nil
end

---@param tile Tile
---@param showsAll? boolean even what she has not seen
---@return Entity[] entities those that she sees there or last saw, the foremost first
function describe.shownOn(tile, showsAll)
    local all, entities = showsAll and tile:contents() or tile:shown(), {}
    for index = #all, 1, -1 do
        entities[#entities + 1] = not isOnlyAnElement(all[index], showsAll) and all[index] or nil
    end
    table.sort(entities, function(a, b)
        return describe.layer(a) > describe.layer(b)
    end)
    return entities
end

---@param level Dungeon
---@return Tile[] tiles the floor in view, north to south
function describe.tilesInView(level)
    local here, tiles = level.run.player:tile(), {}
    for y = here.y + FARTHEST_SIGHT, here.y - FARTHEST_SIGHT, -1 do
        for x = here.x - FARTHEST_SIGHT, here.x + FARTHEST_SIGHT do
            local isInView = level.world:isLit(x, y) and level.world:room(x, y) ~= 0
            tiles[#tiles + 1] = isInView and level:tile(x, y) or nil
        end
    end
    return tiles
end

---@param level Dungeon
---@return Connection[] passages as she sees them or last saw them
function describe.shownPassages(level)
    local passages = {}
    for _, actual in ipairs(level:passages()) do
        local from, to = actual.from, actual.to
        local shown = (from:isSeen() or to:isSeen()) and level:shownPassage(from, to)
        passages[#passages + 1] = shown and not shown:isHidden() and shown or nil
    end
    return passages
end

---@param player Player
---@return Entity[] ways those that she knows of, on or back
function describe.knownWays(player)
    return lists.filter(player:knownThings(), function(thing)
        return thing:definition().obstacle == "exit" or thing.destination
    end)
end

---@class StatusNote
---@field label string such as "Stoneskin (12)"
---@field description string
---@field badge? string
---@field harmful boolean

---@param creature Entity
---@return StatusNote[]
function describe.statuses(creature)
    local notes = {}
    for id, state in pairs(creature.statuses or {}) do
        local status = registry:get("status", id)
        local count = state.turns <= LONGEST_COUNT and (" (%d)"):format(state.turns) or ""
        table.insert(notes, {
            label = status.name .. count,
            description = words(status.description),
            badge = status.badge,
            harmful = status.harmful,
        })
    end
    return notes
end

---@class QuestNote
---@field name string
---@field description string
---@field standing "under way"|"done"|"left behind"
---@field progress? string

---@param run GameRunner
---@param areOver? boolean whether to give those that are over, and not those under way
---@return QuestNote[]
function describe.quests(run, areOver)
    local notes = {}
    for id, state in pairs(run.quests.states) do
        local quest = registry:get("quest", id)
        if (state.isDone or false) == (areOver or false) then
            local progress = not state.isDone and quest.progress and quest.progress(run, state)
            table.insert(notes, {
                name = quest.name,
                description = words(quest.description),
                standing = state.isFailed and "left behind" or areOver and "done" or "under way",
                progress = progress and words(tostring(progress)) or nil,
            })
        end
    end
    return notes
end

---@param run GameRunner
---@return QuestNote[] notes the run's own goal, those under way, then the rest
function describe.allQuests(run)
    local goal = {
        name = campaign.get().name,
        description = words(campaign.get().description),
        standing = run.result == "won" and "done" or "under way",
    }
    if describe.depth(run.level) then
        goal.progress = ("depth %d of %d"):format(run.level.depth, numbers.lastDepth)
    end
    return lists.extend(lists.extend({ goal }, describe.quests(run)), describe.quests(run, true))
end

---@param run GameRunner one that is over
---@return string
function describe.cause(run)
    return words(run.words.cause or "the dungeon")
end

---@param run GameRunner one that is over
---@return EndingDefinition ending with its templates filled in
function describe.ending(run)
    local ending, values = {}, { cause = describe.cause(run), depth = run.level.depth }
    for part, text in pairs(campaign.get()[run.result]) do
        ending[part] = words(text, values)
    end
    return ending
end

return describe
