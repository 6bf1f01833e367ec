-- Coming home: the sheep are penned and paid for, and with the Alderman the game can be ended.
local dungeon = require("dungeon")
local herding = require("flock.herding")
local reckoning = require("reckoning")
local roll = require("flock.roll")

local register = dungeon.register

register.thing("trough", {
    name = "trough",
    description = "The centre of public life.",
    glyph = "u",
    obstacle = "solid",
})

register.thing("penned_sheep", {
    name = "penned sheep",
    description = "She has no idea what all the fuss was about.",
    sprite = "sheep",
    glyph = "e",
})

register.thing("unlocked_gate", {
    name = "gate of the fold",
    description = "There is no use in locking it until the Alderman is home.",
    sprite = "gate",
    glyph = "G",
    flat = true,
})

register.thing("fold_gate", {
    name = "open gate",
    description = "Lead the Alderman in to end the game. Any sheep still below stay there.",
    sprite = "gate_open",
    glyph = ">",
    obstacle = "exit",
})

register.interaction("lock_up", {
    resident = "fold_gate",
    mover = "player",
    enter = function(_, player)
        player.run:sound("bell")
        player.run:finish("won", reckoning.epilogue(player.run))
    end,
})

---The wage is the square of the drove, to tempt her into bringing more than is safe.
---@param run GameRunner
local function penTheDrove(run)
    local drove, trough = roll.those(run, "following"), run.level:entities("trough")[1]
    for _, number in ipairs(drove) do
        roll.mark(run, number, "home")
        local tile = trough
            and dungeon.lists.least(run.level:floor(), function(tile)
                return tile:isEmpty() and tile:rangeTo(trough:tile()) or math.huge
            end)
        if tile then
            run.level:spawn("penned_sheep", tile)
        end
    end
    if #drove > 0 then
        run:say("The Reeve counts {count} into the fold, and pays up.", "good", { count = #drove })
        run.player:receive("gold", #drove * #drove)
    end
end

---@param run GameRunner
local function welcomeTheAlderman(run)
    local level = run.level
    run.alderman = "home"
    level:spawn("alderman", level:freeTileNear(run.player:tile()))
    for _, gate in ipairs(level:entities("unlocked_gate")) do
        level.exit = gate:tile()
        gate:remove()
        level:spawn("fold_gate", level.exit)
        run:say("The gate of the fold stands open. Lead the Alderman in.", "loud")
    end
end

register.listener("come_home", {
    event = "entered",
    handle = function(_, run)
        -- A level is kept as she left it, with the likeness of whoever went out at her heels.
        for _, follower in ipairs(herding.followers(run)) do
            follower:remove()
        end
        if herding.isInVillage(run) then
            run.winks = 0
            run.level:reveal()
            penTheDrove(run)
            if run.alderman == "following" or run.alderman == "home" then
                welcomeTheAlderman(run)
            end
        end
    end,
})
