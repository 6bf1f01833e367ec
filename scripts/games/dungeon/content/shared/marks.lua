local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local tactics = require("dungeon.tactics")

-- Marked attacks: their shapes, how often they come, and what they do to whatever is there.
local lists = dungeon.lists

local marks = {}

-- The first is the turn of the blow itself.
local TURNS_OFF_BALANCE = 2

---@param monster Monster
---@param reach integer
---@return boolean ready whether it has rested since its last, and sees the hero that near
function marks.isReady(monster, reach)
    return monster.run.turn >= (monster.readyOn or 0) and tactics.seesPlayer(monster, reach)
end

---@param monster Monster
---@param tiles Tile[]
---@return Tile[] tiles without its own, and those that are behind a wall or a shut door
function marks.inReach(monster, tiles)
    local here, farthest, isOpen = monster:tile(), 0, {}
    for _, tile in ipairs(tiles) do
        farthest = math.max(farthest, tile:rangeTo(here))
    end
    for _, tile in ipairs(here:spread(farthest)) do
        isOpen[tile] = tile ~= here
    end
    return lists.filter(tiles, function(tile)
        return isOpen[tile]
    end)
end

---@param from Tile
---@param to Tile
---@return integer dx
---@return integer dy of the one step that points most nearly at it
local function bearing(from, to)
    local dx, dy = to.x - from.x, to.y - from.y
    if math.abs(dx) > math.abs(dy) then
        return dx > 0 and 1 or -1, 0
    end
    return 0, dy > 0 and 1 or -1
end

---@param rows string[]
---@return integer row
---@return integer column
---@return boolean isHero
local function anchorOf(rows)
    for row, text in ipairs(rows) do
        local column = text:find("[@^]")
        if column then
            return row, column, text:sub(column, column) == "@"
        end
    end
    error("a shape needs a '^' for the monster or an '@' for the hero", 0)
end

---A picture of an attack, turned to face the hero. Up is away from the monster, and `x` is marked.
---It is placed by `^`, the monster, or by `@`, the hero, whose cell is then marked first.
---@param monster Monster
---@param rows string[]
---@return Tile[]
function marks.shape(monster, rows)
    local here, target = monster:tile(), monster.run.player:tile()
    local dx, dy = bearing(here, target)
    local anchorRow, anchorColumn, isHero = anchorOf(rows)
    local anchor, tiles = isHero and target or here, { isHero and target or nil }
    for row, text in ipairs(rows) do
        for column in text:gmatch("()x") do
            local ahead, right = anchorRow - row, column - anchorColumn
            table.insert(tiles, anchor:offset(ahead * dx + right * dy, ahead * dy - right * dx))
        end
    end
    return marks.inReach(monster, tiles)
end

---Takes its marks away, for it to strike.
---@param monster Monster
---@param rest integer turns before it is ready again
---@return Tile[] tiles where they are now, which a shove may have changed
function marks.take(monster, rest)
    local tiles = marks.inReach(monster, monster.threat or {})
    monster:threaten(nil)
    monster.readyOn = monster.run.turn + rest + 1
    return tiles
end

---Wounds everyone on the tiles, lights the kegs and bursts the barrels.
---@param monster Monster
---@param tiles Tile[]
---@param force integer
---@param type string of damage
---@param sprite? string shown on each tile
---@return Creature[] survivors those who were struck, and are still there
function marks.strike(monster, tiles, force, type, sprite)
    local run, struck = monster.run, {}
    for _, tile in ipairs(tiles) do
        struck[#struck + 1] = tactics.creatureOn(tile)
    end
    if sprite then
        run:showBurst(sprite, tiles)
    end
    run:sound(monster:definition().attackSound or "thud", monster:tile())
    local defeats = run.defeats
    tactics.strike(monster, tiles, force, monster:theName(), type)
    for _, tile in ipairs(tiles) do
        hazards.jolt(tile)
    end
    return lists.filter(struck, function(victim)
        return victim:exists() and not (victim == run.player and run.defeats > defeats)
    end)
end

---A blow of half as much again as its strength. If it meets nobody, the monster loses a turn.
---@param monster Monster
---@param tiles Tile[]
---@param sprite string
---@return Creature[] survivors
function marks.swing(monster, tiles, sprite)
    if not lists.find(tiles, tactics.creatureOn) then
        monster:addStatus("stunned", TURNS_OFF_BALANCE)
        if monster:isLit() then
            monster.run:say("{name} hits nothing, and staggers.", "good", { name = monster })
        end
    end
    return marks.strike(monster, tiles, 3 * monster:stat("strength") // 2, "blow", sprite)
end

return marks
