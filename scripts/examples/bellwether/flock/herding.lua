-- A sheep is a thing while it is astray, and a friendly monster while it follows.
local dungeon = require("dungeon")
local roll = require("flock.roll")

local placement = dungeon.placement

local herding = {}

---@param run GameRunner
---@return boolean
function herding.isInVillage(run)
    return not run.level:place().side -- all the rest is under the hill
end

---@param run GameRunner
---@return Entity[] followers The sheep at her heels, and the Alderman if he is.
function herding.followers(run)
    return run.level:entities("follower")
end

---A spot for a stray where it bars no way, and if possible where she can see it go.
---@param tile Tile
---@param steps integer How far off it may be.
---@return Tile
function herding.grazingNear(tile, steps)
    local tiles, random = tile:spread(steps), tile.level.run.random
    return placement.pick(tiles, random, function(near)
        return near:isLit() and placement.canBlock(near)
    end) or placement.pick(tiles, random, placement.canBlock) or tile.level:freeTileNear(tile)
end

---@param tile Tile
---@param number integer?
function herding.addSheep(tile, number)
    local run = tile.level.run
    number = roll.mark(run, number, "following")
    local sheep = roll.sheep(number)
    tile.level:spawn("ewe", tile, { sheepNumber = number, name = "ewe " .. sheep.name })
    run:say("{name} falls in behind {hero}.", "good", { name = sheep.name })
    run:sound("bleat")
end

---@param stray Entity
function herding.gather(stray)
    local run, tile, number = stray.run, stray:tile(), stray.sheepNumber
    local isAlderman = stray:is("stray_alderman")
    stray:remove()
    if isAlderman then
        run.alderman = "following"
        run.level:spawn("alderman", tile)
        run:say("The Alderman consents to lead the way, from behind.", "good")
        run:sound("bell")
    else
        herding.addSheep(tile, number)
    end
    run:emit({ type = "bellwether:gathered" })
end

---@param follower Entity
---@param steps integer How far off it may end up.
function herding.scatter(follower, steps)
    local run, tile, number = follower.run, follower:tile(), follower.sheepNumber
    local isAlderman = follower:is("alderman")
    follower:remove()
    if isAlderman then
        run.alderman = "astray"
        run.level:spawn("stray_alderman", herding.grazingNear(tile, steps))
    else
        local fields = { sheepNumber = roll.mark(run, number, "astray") }
        run.level:spawn("stray", herding.grazingNear(tile, steps), fields)
    end
end

return herding
