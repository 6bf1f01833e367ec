local dungeon = require("dungeon")
local fixtures = require("arenas.fixtures")
local keeper = require("arenas.keeper")
local marks = require("dungeon.marks")
local tactics = require("dungeon.tactics")

local Moves, lists = dungeon.Moves, dungeon.lists

local REACH, REST, TURNS_BETWEEN_ARIAS, MOST_ADMIRERS = 6, 2, 5, 2
-- What is left of a noise when it reaches her. A fight makes less than this, and a keg more.
local DEAFENING = 9
-- Turns beyond those that it takes to walk up to the singer.
local SPARE_BREATH, FURIOUS_SPARE_BREATH = 5, 4
local TRILLS = {
    { "xx@xx" },
    { "x.x", ".@.", "xxx" },
}
local UPSTAGING = {
    words = "{name} swallows the high note, and swoons!",
    cause = "the din",
    share = 5,
    turns = 6,
}

keeper.guard("rapt", "Rapt", "Lost in the music, until a din spoils the high note.")

dungeon.register.status("drawing_breath", {
    name = "Drawing breath",
    description = "The high note will hit everyone in sight. Ring the bell beside the singer "
        .. "first, or get behind the pillar.",
    badge = "badge_warning",
})

local trill = Moves.custom("trill", function(diva)
    marks.strike(diva, marks.take(diva, REST), 3 * diva:stat("strength") // 2, "blow", "high_note")
end)

local sing = Moves.custom("sing", function(diva)
    diva:removeStatus("drawing_breath")
    marks.strike(diva, marks.take(diva, REST), 3 * diva:stat("strength") // 2, "other", "high_note")
end)

---@param diva Monster
---@param random Random
---@return Tile? stage in sight, by a bell that can be rung; if possible, not the hero's nearest
local function chooseStage(diva, random)
    local player = diva.run.player
    local bells = lists.filter(diva.fixtures, function(bell)
        return fixtures.isReady(bell) and bell:isLit()
    end)
    table.sort(bells, function(a, b)
        return a:rangeTo(player) < b:rangeTo(player)
    end)
    local bell = bells[1] and bells[random:between(math.min(2, #bells), #bells)]
    local spaces = lists.filter(bell and tactics.spaceBeside(bell:tile()) or {}, function(tile)
        return tile:sees(player:tile())
    end)
    return lists.least(spaces, function(tile)
        return tile:rangeTo(player:tile())
    end)
end

---@param stage Tile
---@return Move
local function takeTheStage(stage)
    return Moves.custom("takeTheStage", function(diva)
        local run = diva.run
        local spare = keeper.isFurious(diva) and FURIOUS_SPARE_BREATH or SPARE_BREATH
        tactics.summon(diva, "shade", MOST_ADMIRERS)
        run:showBurst("high_note", { diva:tile() })
        run.level:freeTileNear(stage):moveEntity(diva) -- an admirer may have taken it
        diva:addStatus("drawing_breath", diva:rangeTo(run.player) + spare)
        run:say("{name} sweeps across the room, and draws a long breath.", "loud", { name = diva })
        run:sound("wail")
    end)
end

---@param diva Monster
---@return Tile[]
local function audience(diva)
    return lists.filter(diva:tile():spread(keeper.WATCHED_RANGE), function(tile)
        return tile ~= diva:tile() and diva:tile():sees(tile)
    end)
end

keeper.strategy("diva", {
    fixture = "great_bell",
    guard = "rapt",
    greeting = '"An audience!" cries the Late Diva. "Lock the doors."',
    hint = "When the Diva draws breath for the high note, run and ring the bell beside the "
        .. "singer. Failing that, hide behind the pillar.",
    release = function(_, state)
        return state.isSinging and sing or trill
    end,
    fight = function(diva, state, random)
        local breath = diva:hasStatus("drawing_breath") and diva.statuses.drawing_breath
        state.isSinging = breath and true or nil
        if breath then
            return breath.turns > 2 and Moves.stay
                or tactics.windUp(audience(diva), "{name} opens wide!")
        end
        state.sinceAria = (state.sinceAria or 0) + 1
        local stage = state.sinceAria >= TURNS_BETWEEN_ARIAS and chooseStage(diva, random)
        if stage then
            state.sinceAria = 0
            return takeTheStage(stage)
        elseif marks.isReady(diva, REACH) then
            return tactics.windUp(marks.shape(diva, random:pick(TRILLS)), "{name} tries a trill!")
        end
        return keeper.advance(diva)
    end,
})

tactics.ai("diva", function(diva, _, event)
    if
        event.type == "heard"
        and event.strength >= DEAFENING
        and diva:hasStatus("drawing_breath")
    then
        diva:removeStatus("drawing_breath")
        keeper.expose(diva, UPSTAGING)
    end
end)

keeper.monster("diva", {
    name = "Late Diva",
    description = "Died on stage, and has not taken the hint. The high note hits everyone in "
        .. "sight, but needs a long breath, and a loud noise nearby ruins it.",
    glyph = "V",
    health = { 180, 180 },
    strength = { 18, 18 },
    speed = { 7, 7 },
    strategy = "diva",
    ai = "diva",
    tags = { "ghostly", "lifeless", "flying", "heedless" },
    light = 2,
    color = { 170, 255, 220 },
    attackSound = "wail",
    verbs = { "slaps", "upstages" },
})
