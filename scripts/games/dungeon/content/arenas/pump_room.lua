local dungeon = require("dungeon")
local fixtures = require("arenas.fixtures")
local keeper = require("arenas.keeper")

local pumpRoom = {}

local FLOOD_REACH, TURNS_FLOODED, TURNS_DRY = 2, 5, 24
local QUENCHING = {
    words = "{name} goes out with a hiss, and looks much smaller wet!",
    cause = "the water",
    share = 6,
    turns = 5,
}

---Any water will do, however it came to be under him.
---@param drake Creature
function pumpRoom.quenchIfWet(drake)
    local tile = drake:tile()
    if tile:amountOf("water") > 0 and not drake:hasStatus("exposed") then
        tile:clear("water")
        drake.run:showBurst("steam", tile:spread(1))
        keeper.expose(drake, QUENCHING)
    end
end

---@param pump Entity
function pumpRoom.drain(pump)
    if pump.drainsOn and pump.run.turn >= pump.drainsOn then
        pump.drainsOn = nil
        for _, tile in ipairs(pump:tile():spread(FLOOD_REACH + 1)) do
            tile:clear("water")
        end
    end
end

dungeon.register.thing("pump", {
    name = "pump",
    description = "Walk into it to flood the floor for two steps round. It is slow to refill.",
    glyph = "P",
    obstacle = "solid",
    light = 3,
    color = { 130, 200, 255 },
})

dungeon.register.interaction("work_pump", {
    resident = "pump",
    mover = "player",
    allows = false,
    bump = function(pump, player)
        local run = player.run
        if not fixtures.isReady(pump) then
            return run:say("The pump only coughs.", "quiet")
        end
        run:say("The pump gushes.")
        run:sound("splash")
        fixtures.spend(pump, TURNS_DRY, "pump_dry", "It is filling up again, a drip at a time.")
        pump.drainsOn = run.turn + TURNS_FLOODED
        for _, tile in ipairs(pump:tile():spread(FLOOD_REACH)) do
            tile:clear("fire")
            tile:pour("water")
            local drake = tile:find("old_dragon")
            if drake then
                pumpRoom.quenchIfWet(drake --[[@as Creature]])
            end
        end
    end,
})

dungeon.register.vault("pump_room", {
    arena = true,
    depths = { 6, 6 },
    map = [[
        ##.....###
        #.......##
        ..P...P..>
        .........#
        .......D.#
        .........#
        ....P....>
        #.......##
        ##.....###
    ]],
    legend = {
        D = { "old_dragon", omen = "The walls are warm, and something is clearing its throat." },
        P = "pump",
        [">"] = "way_down",
    },
})

return pumpRoom
