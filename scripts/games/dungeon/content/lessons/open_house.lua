local dungeon = require("dungeon")
local guests = require("world.guests")

dungeon.register.lesson("open_house", {
    name = "Open House",
    description = "{hero} can have two guests at once, and they come downstairs with {them}.",
    sprite = "lesson_open_house",
    tags = { "friend" },
    depths = { 2, 9 },
    frequency = 20,
    suits = function(player)
        return player.run.hero == "dot" or player:knows("olive_branch")
    end,
    start = function(player, state)
        state.party = player.run.level:entities("guest")
    end,
    adjust = {
        guests = function(count)
            return count + 1
        end,
    },
    on = {
        ["guest:joined"] = function(_, event, state)
            table.insert(state.party, event.guest)
        end,
        arrived = function(player, _, state)
            local party = {}
            for _, guest in ipairs(state.party) do
                if guest.sheet.health > 0 and not guest.isImaginary and guests.hasRoom(player) then
                    local tile = player.run.level:freeTileNear(player:tile())
                    local kind = guest.formerKind or guest.kind
                    table.insert(party, guests.seat(tile, kind, guest.sheet))
                end
            end
            state.party = party
        end,
    },
})
