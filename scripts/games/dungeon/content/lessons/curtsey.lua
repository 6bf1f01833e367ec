local dungeon = require("dungeon")
local fights = require("world.fights")

local lists = dungeon.lists

local TURNS_POISED = 5

dungeon.register.status("poised", {
    name = "Poised",
    description = "{Their} next blow does double.",
    badge = "lesson_curtsey",
    adjust = {
        blow = function(damage)
            return 2 * damage
        end,
    },
    on = {
        attacked = function(player, event)
            if fights.isLanded(event, player) then
                player:removeStatus("poised")
            end
        end,
    },
})

dungeon.register.lesson("curtsey", {
    name = "Curtsey",
    description = "Stepping off a marked cell doubles {hero}'s next blow, if it comes within "
        .. "5 turns.",
    sprite = "lesson_curtsey",
    tags = { "step", "blow" },
    depths = { 2, 10 },
    on = {
        moved = function(player, event)
            if event.entity ~= player or not event.from then
                return
            end
            local marked = player:threatenedTiles()
            if lists.indexOf(marked, event.from) and not lists.indexOf(marked, event.to) then
                player:addStatus("poised", TURNS_POISED + 1)
            end
        end,
    },
})
