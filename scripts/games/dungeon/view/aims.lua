-- What a command would do, asked of content before it is given. Only what is in sight is kept.
local Inventory = require("games.dungeon.rules.Inventory")
local Tile = require("games.dungeon.rules.Tile")
local campaign = require("games.dungeon.rules.campaign")
local commands = require("games.dungeon.rules.run.commands")
local facade = require("engine.mods.facade")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local texts = require("engine.base.texts")

---@class Preview
---@field hits Tile[]
---@field words? string
---@field mover? Entity what is shoved
---@field path Tile[] where it goes
---@field marks Tile[] where its marked cells would be
---@field obstacle? Entity|Connection what it would meet

local aims = { DIRECTIONS = { "north", "east", "south", "west" } }

---@param faces any
---@return Tile[]
local function tilesInSight(faces)
    local tiles = {}
    for _, face in ipairs(type(faces) == "table" and faces or {}) do
        local tile = facade.subjectOf(face)
        tiles[#tiles + 1] = getmetatable(tile) == Tile and assert(tile):isLit() and tile or nil
    end
    return tiles
end

---@param aim any as content gives it
---@return Preview?
local function previewOf(aim)
    if type(aim) ~= "table" then
        return nil
    end
    local mover = facade.subjectOf(aim.mover)
    return {
        hits = tilesInSight(aim.hits),
        words = type(aim.words) == "string" and texts.capitalised(campaign.words(aim.words)) or nil,
        path = tilesInSight(aim.path),
        marks = tilesInSight(aim.marks),
        mover = mover and mover.kind and mover:isLit() and mover or nil,
        obstacle = facade.subjectOf(aim.obstacle),
    }
end

---@param player Player
---@return Tile? tile that of the monster that is thrown at when no cell is given
local function usualTarget(player)
    local monsters = player:monstersInSight()
    local stirring = lists.filter(monsters, function(monster)
        return not monster:hasStatus("asleep")
    end)
    local nearest = lists.least(stirring[1] and stirring or monsters, function(monster)
        return monster:rangeTo(player)
    end)
    return nearest and nearest:tile()
end

---@param player Player
---@param verb "use"|"throw"
---@param words string[] an item's full name or its number, and perhaps a cell
---@return Preview?
local function previewOfItem(player, verb, words)
    local stacks = player.inventory.stacks
    local stack = stacks[tonumber(words[1] or "")]
        or lists.find(stacks, function(carried)
            return carried.kind == words[1]
        end)
    local item = stack and Inventory.definitionOf(stack)
    if not (item and item.throw) or verb == "use" and item.use then
        return nil
    end
    local x, y = (words[2] or ""):match("^%d%d?%d?%d?$"), (words[3] or ""):match("^%d%d?%d?%d?$")
    local tile = x and y and player.run.level:tile(x + 0, y + 0) or usualTarget(player)
    if not tile or aims.objectionTo(player, tile, numbers.throwRange) then
        return nil
    end
    return previewOf({ hits = item.area and item.area(player, tile) or { facade.show(tile) } })
end

---@param player Player
---@param tile Tile
---@param range integer
---@return string? objection
function aims.objectionTo(player, tile, range)
    local here = player:tile()
    if tile == here then
        return "Choose a cell."
    elseif not (tile:isLit() and tile:isFloor()) then
        return campaign.words("That is not floor that {hero} can see.")
    end
    return tile:rangeTo(here) > range and "That is too far." or nil
end

---@param player Player
---@param tile Tile
---@return Preview? preview of what her weapon would hit, if it has a shape and a foe is there
function aims.ofBlow(player, tile)
    local weapon, foe = player.inventory:wornIn("hand"), tile:isLit() and tile:find("monster")
    local item = weapon and Inventory.definitionOf(weapon)
    if item and item.strike and item.area and lists.indexOf(player:monstersBeside(), foe) then
        return previewOf({ hits = item.area(player, tile) })
    end
end

---@param run GameRunner
---@param line string with full names
---@return Preview? preview nil if it is not aimed, or would do nothing
function aims.of(run, line)
    local command, words = commands.parse(line)
    if command and command.aim then
        return previewOf(command.aim(run, table.unpack(words)))
    elseif command and (command.id == "use" or command.id == "throw") then
        return previewOfItem(run.player, command.id, words)
    end
end

---@param run GameRunner
---@param id string a command that takes a direction
---@return table<DirectionName, Preview> previews for those in which it would do something
function aims.allRound(run, id)
    local previews = {}
    for _, direction in ipairs(aims.DIRECTIONS) do
        previews[direction] = aims.of(run, id .. " " .. direction)
    end
    return previews
end

---@param preview Preview?
---@param player Player
---@return boolean
function aims.catches(preview, player)
    return preview ~= nil and lists.indexOf(preview.hits, player:tile()) ~= nil
end

---@param preview Preview
---@return string? words
local function courseOf(preview)
    local mover, last, obstacle = preview.mover, preview.path[#preview.path], preview.obstacle
    if not mover then
        return nil
    end
    local cells = #preview.path == 1 and "1 cell" or #preview.path .. " cells"
    local met = obstacle
        and (
            obstacle.theName and obstacle --[[@as Entity]]:theName()
            or "the " .. obstacle:wording("name")
        )
    local course = last and ("goes %s%s"):format(cells, met and ", into " .. met or "")
        or met and "is shoved into " .. met
        or "goes into the dark"
    return texts.capitalised(("%s %s."):format(mover:theName(), course))
end

---@param preview Preview
---@return string words "" if there is nothing to say
function aims.describe(preview)
    local victims, parts = {}, { courseOf(preview) }
    parts[#parts + 1] = preview.words
    for _, tile in ipairs(preview.hits) do
        local victim = tile:find("creature")
        local isNews = victim and victim ~= preview.mover and victim ~= preview.obstacle
        victims[#victims + 1] = victim and isNews and victim:theName() or nil
    end
    parts[#parts + 1] = victims[1] and ("It catches %s."):format(table.concat(victims, ", "))
    return table.concat(parts, " ")
end

return aims
