local dungeon = require("dungeon")
local staging = require("dungeon.staging")
local tactics = require("dungeon.tactics")

-- A companion: let out of his cage, he follows Dot from level to level and fights for her.
local Moves, lists = dungeon.Moves, dungeon.lists

local CAGE_DEPTH, HEEL, LEASH, GROWTH = 4, 2, 4, 2
local SNAP_CHANCE, TURNS_PER_HEALTH = 0.6, 6

---What he bites may turn and snap at him, as well as taking its own turn.
---@param prey Monster
---@return Move
local function bite(prey)
    return Moves.custom("bite", function(hound)
        hound:attack(prey)
        local canSnap = prey:exists()
            and not (prey.threat or prey:isStopped("acting") or prey:is("beehive"))
        if canSnap and hound:exists() and hound.random:chance(SNAP_CHANCE) then
            prey:attack(hound)
        end
    end)
end

---@param hound Monster
---@return Move? move off a marked cell
local function dodge(hound)
    local here, marked = hound:tile(), hound.run.player:threatenedTiles()
    local refuge = lists.indexOf(marked, here)
        and lists.find(here:neighbors(), function(tile)
            return hound:canStep(tile) and not (lists.indexOf(marked, tile) or tile:isHazard())
        end)
    return refuge and Moves.towardTile(refuge) or nil
end

tactics.strategy("companion", function(hound)
    local player, escape = hound.run.player, dodge(hound)
    if escape then
        return escape
    end
    -- He leaves alone whatever has not yet been in a fight.
    local foes = lists.filter(player:monstersInSight(), function(monster)
        return (monster.hasFought or monster.threat) and monster:rangeTo(player) <= LEASH
    end)
    local prey = lists.least(foes, function(monster)
        return monster:rangeTo(hound)
    end)
    if prey then
        return hound:canReach(prey) and bite(prey) or Moves.towardTile(prey:tile())
    elseif hound.run.turn % TURNS_PER_HEALTH == 0 then
        hound.sheet.health = math.min(hound.sheet.maxHealth, hound.sheet.health + 1)
    end
    return hound:rangeTo(player) > HEEL and Moves.towardPlayer or Moves.stay
end)

dungeon.register.monster("hound", {
    name = "Hound",
    description = "A good dog. He joins {hero}'s fights. If beaten, he finds {them} again "
        .. "downstairs.",
    glyph = "D",
    tags = { "friend" },
    friendly = true,
    strategy = "companion",
    health = { 10, 10 },
    strength = { 2, 2 },
    speed = { 6, 6 },
    verbs = { "bites", "worries" },
    attackSound = "bark",
})

---@param run GameRunner
---@param tile Tile
local function bringHound(run, tile)
    local sheet = run.level:spawn("hound", tile).sheet
    sheet.maxHealth = sheet.maxHealth + GROWTH * run.level.depth
    sheet.health, sheet.strength = sheet.maxHealth, sheet.strength + run.level.depth // 2
    run.hasHound, run.isHoundBeaten = true, nil
    run:sound("bark")
end

dungeon.register.listener("mark_fighters", {
    event = "attacked",
    handle = function(event, run)
        if run.hasHound then
            local other = event.attacker:isFriendly() and event.defender or event.attacker
            other.hasFought = true
        end
    end,
})

dungeon.register.listener("hound_follows", {
    event = "arrived",
    handle = function(_, run)
        if run.hasHound then
            bringHound(run, run.level:freeTileNear(run.player:tile()))
        end
    end,
})

---He goes to and fro with her too, unless he has been beaten on this depth.
---@param run GameRunner
local function fetchHound(run)
    for _, leftBehind in ipairs(run.level:entities("hound")) do
        leftBehind:remove()
    end
    if not run.isHoundBeaten then
        bringHound(run, run.level:freeTileNear(run.player:tile()))
    end
end

dungeon.register.listener("hound_comes_aside", {
    event = "entered",
    handle = function(event, run)
        if run.hasHound and (run.level:place().side or not event.isNew) then
            fetchHound(run)
        end
    end,
})

dungeon.register.listener("hound_is_beaten", {
    event = "died",
    handle = function(event, run)
        if event.entity:is("hound") then
            run.isHoundBeaten = true
        end
    end,
})

dungeon.register.thing("cage", {
    name = "cage",
    description = "A hound is in it, looking hopeful. It needs a key.",
    glyph = "D",
    obstacle = "solid",
    needs = "key",
    attracts = function(cage, player)
        return not cage.sprite and player:carries("key")
    end,
})

dungeon.register.interaction("open_cage", {
    resident = "cage",
    mover = "player",
    allows = false,
    bump = function(cage, player)
        local run = player.run
        if cage.sprite then
            return run:say("The cage is empty, and good riddance.", "quiet")
        elseif not player.inventory:spend("key") then
            return run:say("The cage is locked. It needs a key.")
        end
        cage.sprite, cage.glyph, cage.description = "cage_open", "c", "Empty."
        run:say("The Hound bounds out, and decides that {hero} is his.", "speech")
        bringHound(run, run.level:freeTileNear(player:tile()))
    end,
})

dungeon.register.furnisher("cage", {
    order = 35,
    furnish = function(level, random)
        local tile = level.depth == CAGE_DEPTH and staging.place(level, random, random:chance(0.5))
        if tile then
            level:spawn("cage", tile)
        end
    end,
})
