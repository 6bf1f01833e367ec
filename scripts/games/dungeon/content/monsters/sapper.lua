local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local NEAREST, FARTHEST, KEGS, TURNS_PER_KEG = 3, 6, 2, 6

---@param tile Tile
---@return Move
local function lob(tile)
    return Moves.custom("lob", function(sapper)
        local run = sapper.run
        run:say("A keg lands at {hero}'s feet.", "loud")
        run:showShot("powder_keg", sapper:tile(), tile)
        sapper.keg = run.level:spawn("powder_keg", tile)
        hazards.lightKeg(sapper.keg)
    end)
end

tactics.strategy("sapping", function(sapper, state)
    local run, player = sapper.run, sapper.run.player
    if sapper.keg and sapper.keg:exists() and not sapper:canReach(player) then
        return Moves.stay
    end
    local isLoaded = (state.thrown or 0) < KEGS and run.turn >= (state.nextKeg or 0)
    local isClear = sapper:rangeTo(player) >= NEAREST and tactics.seesPlayer(sapper, FARTHEST)
    local spaces = isLoaded and isClear and tactics.spaceBeside(player:tile()) or {}
    -- She must have somewhere else to go.
    local tile = #spaces > 1
        and lists.least(spaces, function(space)
            return space:rangeTo(sapper:tile())
        end)
    if tile then
        state.thrown, state.nextKeg = (state.thrown or 0) + 1, run.turn + TURNS_PER_KEG
        return lob(tile)
    end
    return tactics.pursue(sapper)
end)

dungeon.register.monster("sapper", {
    name = "Sapper",
    description = "Lobs a lit keg at {hero}'s feet, and stands with its fingers in its ears. "
        .. "Kegs roll: return it.",
    glyph = "E",
    depths = { 5, 9 },
    health = { 14, 17 },
    strength = { 8, 10 },
    speed = { 5, 7 },
    strategy = "sapping",
    hearing = -4,
    tags = { "ranged", "in_cave", "in_forge" },
    opensDoors = true,
    frequency = 6,
    verbs = { "picks at", "clouts" },
})
