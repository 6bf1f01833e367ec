local dungeon = require("dungeon")

-- Nobody walks into one by accident. What is shoved in lands on the next level down, hurt.
local placement = dungeon.placement

local pit = {}

local NEAREST_LANDING = 8

dungeon.register.thing("pit", {
    name = "pit",
    description = "Whoever is shoved into it lands a level down, the worse for it. That goes for "
        .. "{hero} too.",
    glyph = "O",
    obstacle = "solid",
    flat = true,
})

---@param mover Entity
---@return boolean whether it stays up, though it is shoved into one
function pit.spares(mover)
    return mover:is("flying") or mover:is("boss") or mover:is("friend")
end

---@param level Dungeon
---@return boolean whether there is no level below, or its keeper is not to be skipped
local function isShallow(level)
    local exit = level.exit and level.exit:find("way_down")
    local isKept = exit and exit.keeper and exit.keeper:exists()
        or level.run.boltedDepth == level.depth
    return isKept or level.depth >= dungeon.numbers.lastDepth
end

---@param player Player
local function dropHero(player)
    local run, defeats = player.run, player.run.defeats
    run:say("{hero} falls into the pit!", "bad")
    run:sound("descend")
    player:hurt(player.sheet.maxHealth // 4, "the fall", "fall")
    if run.defeats > defeats then
        return
    elseif isShallow(run.level) then
        run:say("It goes nowhere. {hero} climbs out again.")
    else
        run:descend()
    end
end

---@param monster Monster
---@param by? Entity
local function dropMonster(monster, by)
    local run = monster.run
    if pit.spares(monster) then
        local words = monster:is("boss") and "{name} is too big for the pit."
            or "{name} flaps back from the edge."
        return monster:isLit() and run:say(words, "quiet", { name = monster })
    elseif monster:isLit() then
        run:say("{name} drops into the pit.", "good", { name = monster })
        run:sound("descend")
    end
    monster:hurt(8 + 2 * run.level.depth, "the fall", "fall", by)
    if monster:exists() then
        run.fallen = run.fallen or {}
        table.insert(run.fallen, { kind = monster.kind, health = monster.sheet.health })
        monster:remove()
    end
end

dungeon.register.interaction("fall_into_pit", {
    resident = "pit",
    mover = "any",
    crash = function(_, mover, by)
        if mover:is("player") then
            dropHero(mover --[[@as Player]])
        elseif mover.sheet then
            dropMonster(mover --[[@as Monster]], by)
        else
            mover:remove()
        end
    end,
})

dungeon.register.interaction("jump_into_pit", {
    resident = "pit",
    mover = "player",
    allows = false,
    bump = function(edge, player)
        local run = player.run
        if edge.eyedOn and run.turn <= edge.eyedOn + 1 then
            return dropHero(player --[[@as Player]])
        end
        edge.eyedOn = run.turn
        run:say("It is a long way down. Step that way again to jump.")
    end,
})

dungeon.register.listener("the_fallen_land", {
    event = "arrived",
    handle = function(_, run)
        local tiles = run.fallen and run.level:reach(run.level.start):tiles()
        for _, fallen in ipairs(run.fallen or {}) do
            local tile = placement.pick(tiles, run.random, function(tile)
                return tile:isEmpty() and tile:rangeTo(run.player:tile()) >= NEAREST_LANDING
            end)
            local monster = tile and run.level:spawn(fallen.kind, tile, { awareness = "wandering" })
            if monster then
                monster.sheet.health = math.min(monster.sheet.maxHealth, fallen.health)
            end
        end
        run.fallen = nil
    end,
})

return pit
