-- The answer is to deal with it first, or to have the crook ready.
local dungeon = require("dungeon")
local herding = require("flock.herding")
local roll = require("flock.roll")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local GETAWAY_TURNS = 8

---@param rustler Monster
---@return Entity?
local function nearestEwe(rustler)
    return lists.least(rustler.run.level:entities("ewe"), function(ewe)
        return rustler:rangeTo(ewe)
    end)
end

local snatch = Moves.custom("snatch", function(rustler)
    local run, ewe = rustler.run, assert(nearestEwe(rustler))
    run:say("The Rustler pops {whom} into its sack!", "bad", { whom = ewe:theName() })
    run:sound("bleat")
    run:interrupt()
    rustler.inSack = roll.mark(run, ewe.sheepNumber, "rustled")
    rustler.sprite = "rustler_laden"
    ewe:remove()
    rustler:addStatus("laden", GETAWAY_TURNS)
end)

local goToGround = Moves.custom("go_to_ground", function(rustler)
    local run = rustler.run
    run:say("The Rustler goes to ground. Its sack is bound for the Queen's pen.", "bad")
    rustler:remove()
    run:emit({ type = "bellwether:rustled" })
end)

tactics.strategy("rustling", function(rustler)
    if rustler.inSack then
        return rustler:hasStatus("laden") and Moves.awayFromPlayer or goToGround
    end
    local ewe = nearestEwe(rustler)
    if not ewe then
        return Moves.stay
    end
    return rustler:canReach(ewe) and snatch or Moves.towardTile(ewe:tile())
end)

dungeon.register.status("laden", {
    name = "Getting away",
    description = "When this runs out, it goes to ground with the sheep.",
    bonus = { pace = -50 },
})

dungeon.register.monster("rustler", {
    name = "Rustler",
    description = "It bags a ewe and runs. Hook it or fell it before it goes to ground.",
    glyph = "r",
    strategy = "rustling",
    opensDoors = true,
    scent = 30,
    pace = 125,
    health = { 10, 11 },
    strength = { 1, 1 },
    speed = { 7, 7 },
})

---@param rustler Entity
---@param tile Tile
local function emptySack(rustler, tile)
    local number = rustler.inSack
    rustler.inSack, rustler.sprite = nil, nil
    herding.addSheep(tile.level:freeTileNear(tile), number)
end

dungeon.register.listener("hook_a_sack", {
    event = "bellwether:hooked",
    handle = function(event)
        local rustler = event.entity --[[@as Monster]]
        if rustler:exists() and rustler.inSack then
            rustler:removeStatus("laden")
            emptySack(rustler, rustler.run.player:tile())
        end
    end,
})

dungeon.register.listener("drop_a_sack", {
    event = "died",
    handle = function(event)
        if event.entity.inSack then
            emptySack(event.entity, event.tile)
        end
    end,
})
