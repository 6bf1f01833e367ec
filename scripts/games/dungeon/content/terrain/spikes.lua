local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

-- Spikes, and the lever that raises or lowers all those in its room.

---@param creature Creature
---@return boolean
local function isTender(_, creature)
    return not (creature:is("flying") or creature:wears("wellingtons"))
end

---@param creature Creature
local function impale(_, creature)
    if isTender(_, creature) then
        creature.run:sound("clank", creature:tile())
        tactics.wound(creature, 4 + creature.run.level.depth, "the spikes", "spikes")
    end
end

dungeon.register.terrain("spikes_up", {
    name = "spikes",
    description = "They hurt whoever steps or is pushed onto them.",
    glyph = "^",
    tags = { "spikes" },
    obstacle = "hazard",
    depths = { 2, 10 },
    frequency = 4,
    harms = isTender,
    enter = impale,
})

dungeon.register.terrain("spikes_down", {
    name = "lowered spikes",
    description = "Harmless until the lever is pulled, ideally with a monster on top.",
    glyph = ":",
    tags = { "spikes" },
})

---@param lever Entity
---@return Entity[]
local function spikesOf(lever)
    return dungeon.lists.filter(lever.run.level:entities("spikes"), function(spikes)
        return spikes:tile():room() == lever:tile():room()
    end)
end

dungeon.register.thing("lever", {
    name = "lever",
    description = "Walk into it to raise or lower the spikes in this room.",
    sprite = "lever_left",
    glyph = "/",
    obstacle = "solid",
    attracts = function(lever)
        return lever.guardsLoot and not lever.sprite
    end,
})

dungeon.register.interaction("pull_lever", {
    resident = "lever",
    mover = "player",
    allows = false,
    bump = function(lever, player)
        lever.sprite, lever.guardsLoot = not lever.sprite and "lever_right" or nil, nil
        player.run:say("{hero} pulls the lever. Something grinds under the floor.")
        player.run:sound("clank")
        for _, spikes in ipairs(spikesOf(lever)) do
            local tile, rises = spikes:tile(), spikes:is("spikes_down")
            spikes:remove()
            tile.level:spawn(rises and "spikes_up" or "spikes_down", tile)
            local victim = rises and not player.run.result and tactics.creatureOn(tile)
            if victim then
                impale(nil, victim)
            end
        end
    end,
})
