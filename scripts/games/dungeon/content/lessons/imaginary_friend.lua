local aiming = require("world.aiming")
local dungeon = require("dungeon")
local guests = require("world.guests")
local lamp = require("world.lamp")
local tactics = require("dungeon.tactics")

local TURNS_BELIEVED, SPEED = 20, 6

---@param friend Entity
local function fade(friend)
    if friend:exists() then
        friend.run:say("{name} was never really there.", "quiet", { name = friend })
        friend:remove()
    end
end

dungeon.register.ability("imaginary_friend", {
    name = "Imagine",
    description = "Think up a friendly shade beside {hero}. The lamp must be low or shuttered.",
    sprite = "lesson_imaginary_friend",
    recharge = 40,
    perform = function(player)
        local run, tile = player.run, tactics.spaceBeside(player:tile())[1]
        if lamp.isBright(player) or not tile then
            return aiming.refuse(player, "That takes a dim lamp, and an empty cell beside {them}.")
        end
        local health, strength = 4 + 2 * run.level.depth, 3 + run.level.depth
        local sheet =
            { maxHealth = health, health = health, strength = strength, speed = SPEED, armour = 0 }
        local friend = guests.seat(tile, "shade", sheet)
        friend.isImaginary = true
        run:after(TURNS_BELIEVED, { type = "guest:fades", guest = friend })
        run:say("{hero} introduces a friend.", "good")
        run:sound("magic")
        return true
    end,
})

dungeon.register.lesson("imaginary_friend", {
    name = "Imaginary Friend",
    description = "Every 40 turns {hero} can think up a shade, which fights for {them} for "
        .. "20. It cannot stand a bright lamp.",
    sprite = "lesson_imaginary_friend",
    tags = { "friend", "dark" },
    depths = { 2, 10 },
    ability = "imaginary_friend",
    on = {
        ["guest:fades"] = function(_, event)
            fade(event.guest)
        end,
        ["lamp:set"] = function(player)
            for _, guest in ipairs(player.run.level:entities("guest")) do
                if guest.isImaginary and lamp.isBright(player) then
                    fade(guest)
                end
            end
        end,
    },
})
