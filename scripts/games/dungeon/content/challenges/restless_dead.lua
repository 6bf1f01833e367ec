local dungeon = require("dungeon")
local fights = require("world.fights")

local TURNS_DEAD = 3

dungeon.register.challenge("restless_dead", {
    name = "The Restless Dead",
    description = "A monster that {hero} ends with a plain blow rises 3 turns later as a "
        .. "shade, unless someone is standing there. Any other end is final.",
    sprite = "challenge_restless_dead",
    rank = 7,
    on = {
        died = function(player, event)
            local isPlain = fights.isHerKill(event, player) and event.damageType == "blow"
            if isPlain and not (event.entity.isSummoned or event.entity:is("shade")) then
                player.run:after(TURNS_DEAD, { type = "restless_dead:rise", tile = event.tile })
            end
        end,
        ["restless_dead:rise"] = function(player, event)
            local run, tile = player.run, event.tile
            if tile.level ~= run.level or tile:find("creature") then
                return
            end
            local shade = run.level:spawn("shade", tile, { isSummoned = true, isOfTheDark = true })
            shade.sheet.strength = 2 + run.level.depth
            if tile:isLit() then
                run:say("Something gets up again.", "bad")
                run:sound("wail", tile)
            end
        end,
    },
})
