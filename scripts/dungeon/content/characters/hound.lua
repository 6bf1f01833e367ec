local dungeon = require("dungeon")
local staging = require("characters.staging")
local tactics = require("tactics")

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
        local canSnap = prey:exists() and not prey:isStopped("acting") and not prey:is("beehive")
        if canSnap and hound:exists() and hound.random:chance(SNAP_CHANCE) then
            prey:attack(hound)
        end
    end)
end

tactics.strategy("companion", function(hound)
    local player = hound.run.player
    -- He leaves alone whatever has not yet been in a fight.
    local foes = lists.filter(player:monstersInSight(), function(monster)
        return monster.hasFought and monster:rangeTo(player) <= LEASH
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
    description = "A good dog. He joins Dot's fights. If beaten, he finds her again downstairs.",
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
    run.hasHound = true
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
        run:say("The Hound bounds out, and decides that Dot is his.", "speech")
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
