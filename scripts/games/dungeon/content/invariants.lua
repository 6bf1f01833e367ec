-- What must be so after every command. Only `hunt`, `shrink` and tests ask.
local dungeon = require("dungeon")

local register = dungeon.register

register.invariant("health_in_range", {
    check = function(run)
        for _, creature in ipairs(run.level:entities("creature")) do
            local sheet = creature.sheet
            if sheet.health > sheet.maxHealth then
                error(creature:theName() .. " has more than full health")
            elseif sheet.health < 1 and not run.result then
                error(creature:theName() .. " has no health left, and has not fallen")
            end
        end
    end,
})

---On a level as cramped as a test's, the rules may have had nowhere else to put a creature.
---@param level Dungeon
---@return boolean
local function isCramped(level)
    local free = dungeon.lists.filter(level:floor(), function(tile)
        return not dungeon.lists.find(tile:contents(), function(entity)
            return entity:is("creature") or entity:definition().obstacle
        end)
    end)
    return 2 * #free <= #level:floor()
end

register.invariant("elbow_room", {
    check = function(run)
        for _, creature in ipairs(run.level:entities("creature")) do
            local tile = creature:tile()
            local first = tile and tile:find("creature")
            if first and first ~= creature and not isCramped(run.level) then
                error(("%s and %s are on one cell"):format(first:theName(), creature:theName()))
            end
        end
    end,
})

register.invariant("pack", {
    check = function(run)
        local inventory = run.player.inventory
        for _, stack in ipairs(inventory.stacks) do
            local item = dungeon.definition(stack.kind)
            if stack.count < 1 then
                error(("the pack has an empty stack of the %s"):format(item.name))
            elseif stack.worn and item.slot and inventory:wornIn(item.slot) ~= stack then
                error(("two things are worn in the slot '%s'"):format(item.slot))
            end
        end
    end,
})

-- Play asks for a campaign's own score only at the end, which a hunt seldom reaches.
register.invariant("score", {
    check = function(run)
        run:score()
    end,
})
