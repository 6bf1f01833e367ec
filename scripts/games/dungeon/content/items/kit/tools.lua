local dungeon = require("dungeon")
local gusts = require("items.kit.gusts")
local tactics = require("dungeon.tactics")

-- A tool is an item that lends an aimed ability of the same name. Enchantments hurry it.
local tools = {}

local PRICE, LEAST_RECHARGE = 80, 3

---@param player Player
---@param kind string
---@return integer
function tools.enchantmentOf(player, kind)
    local stack = player.inventory:find(kind)
    return stack and stack.enchantment or 0
end

---@param name string an ability
---@return function adjust of `recharge`, which takes a third off for each enchantment
function tools.hurry(name)
    return function(turns, _, stack, ability)
        for _ = 1, ability == name and stack.enchantment or 0 do
            turns = math.max(LEAST_RECHARGE, 2 * turns // 3)
        end
        return turns
    end
end

---@param name string
---@param ability table its definition, whose name and description the item shares
function tools.register(name, ability)
    ability.sprite = name
    dungeon.register.ability(name, ability)
    dungeon.register.item(name, {
        name = ability.name,
        description = ability.description,
        glyph = "/",
        tags = { "tool" },
        depths = { 1, 10 },
        price = PRICE,
        frequency = 6,
        ability = name,
        adjust = { recharge = tools.hurry(name) },
    })
end

---@param player Player
---@param tile Tile
---@param length integer
---@return Tile[] line from her toward it; empty unless it is in her row or column
function tools.lineToward(player, tile, length)
    local direction = tactics.lineOf(player:tile(), tile)
    return direction and player:tile():ray(direction, length) or {}
end

---@param player Player
---@param tile Tile
---@param length integer
---@return Tile[] line likewise, but it ends at the first creature or barrel
function tools.lineOfFlight(player, tile, length)
    local line = {}
    for _, passed in ipairs(tools.lineToward(player, tile, length)) do
        table.insert(line, passed)
        if gusts.looseOn(passed) then
            break
        end
    end
    return line
end

---No tool takes her past a lock, or anywhere that she could not walk back from.
---@param player Player
---@param tile Tile
---@return boolean
function tools.canVisit(player, tile)
    local level, here = player.run.level, player:tile()
    return not player:isStopped("moving")
        and level:hasRoute(here, tile)
        and level:hasRoute(tile, here)
end

---@param player Player
---@param words string
---@return false done
function tools.refuse(player, words)
    player.run:say(words, "quiet")
    return false
end

return tools
