local dungeon = require("dungeon")
local facing = require("commands.facing")

local lists = dungeon.lists

---@class Attempt
---@field ability? AbilityDefinition
---@field tile? Tile
---@field refusal? string a template, which may name the ability's {name} and the {turns} left

---@param player Player
---@param word string? its number among hers, or its name with or without a mod's id
---@return AbilityDefinition?
local function findAbility(player, word)
    local abilities, name = player:abilities(), (word or ""):lower()
    return abilities[tonumber(name)]
        or lists.find(abilities, function(ability)
            return ability.id:lower() == name
        end)
        or lists.find(abilities, function(ability)
            return ability.id:lower():match("[^:]*$") == name
        end)
end

---@param player Player
---@param first string? a direction or a column; without one, the nearest monster is meant
---@param second string? a row
---@return Tile?
local function findTarget(player, first, second)
    local direction = first and facing.directionOf(first)
    if direction then
        return player:tile():neighbor(direction)
    elseif first then
        local x, y = first:match("^%d%d?%d?%d?$"), (second or ""):match("^%d%d?%d?%d?$")
        return x and y and player.run.level:tile(x + 0, y + 0)
    end
    local nearest = lists.least(player:monstersInSight(), function(monster)
        return monster:rangeTo(player)
    end)
    return nearest and nearest:tile()
end

---@param player Player
---@param ability AbilityDefinition
---@param tile Tile?
---@return string? refusal
local function refusalOf(player, ability, tile)
    if player:turnsUntil(ability.id) > 0 then
        return "{Name} will be ready in {turns}."
    elseif not ability.range then
        return nil
    elseif not tile then
        return "{Name} needs a direction or a cell."
    elseif not (tile:isLit() and tile:isFloor()) or tile == player:tile() then
        return "{hero} can aim only at some other floor that {they} can see."
    end
    return tile:rangeTo(player:tile()) > ability.range and "That is too far." or nil
end

---@param player Player
---@param name string?
---@param ... string where it is aimed
---@return Attempt
local function attempt(player, name, ...)
    local ability = findAbility(player, name)
    if not ability then
        return { refusal = "{hero} has no such ability." }
    end
    local tile = ability.range and findTarget(player, ...)
    return { ability = ability, tile = tile, refusal = refusalOf(player, ability, tile) }
end

dungeon.register.command("ability", {
    since = 2,
    usage = "NAME [DIRECTION | X Y]",
    help = "use an ability or a tool",
    perform = function(run, ...)
        local player = run.player
        local tried = attempt(player, ...)
        local ability = tried.ability
        if ability and not tried.refusal then
            return player:invoke(ability.id, tried.tile)
        end
        local turns = ability and player:turnsUntil(ability.id) or 0
        run:say(assert(tried.refusal), "quiet", {
            name = ability and ability.name,
            turns = turns == 1 and "1 turn" or turns .. " turns",
        })
    end,
    aim = function(run, ...)
        local tried = attempt(run.player, ...)
        local area = tried.ability and tried.ability.area
        if tried.refusal then
            return nil
        elseif not area then
            return { hits = { tried.tile } }
        end
        local hits, words = area(run.player, tried.tile)
        return { hits = hits or { tried.tile }, words = words }
    end,
})
