-- What the hero can do because of a trait, and then must wait to do again.
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local traits = require("games.dungeon.rules.traits")

local abilities = {}

---@param player Player
---@return AbilityDefinition[]
function abilities.of(player)
    return lists.map(traits.abilitiesOf(player), function(id)
        return registry:get("ability", id)
    end)
end

---@param player Player
---@param name string
---@return integer turns 0 if it is ready
function abilities.turnsUntil(player, name)
    local due = player.readyOn[registry:demand("ability", name).id]
    return due and math.max(0, due - player.run.turn) or 0
end

---@param player Player
---@param name string
function abilities.recharge(player, name)
    player.readyOn[registry:demand("ability", name).id] = nil
end

---It asks nothing about range or readiness.
---@param player Player
---@param name string
---@param tile? Tile
---@return boolean done
function abilities.invoke(player, name, tile)
    local run, ability = player.run, registry:demand("ability", name).value
    if not ability.perform(player, tile) then
        return false
    end
    local turns = traits.adjustAmount(player, "recharge", ability.recharge, ability.id)
    -- The turn that it takes is not one of them.
    player.readyOn[ability.id] = turns > 0 and run.turn + 1 + turns or nil
    run:emit({ type = "invoked", ability = ability.id, tile = tile })
    return true
end

return abilities
