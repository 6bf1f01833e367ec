-- A barrel rolled onto a vault's altar, which takes whatever arrives for a creature.
local dungeon = require("dungeon")

dungeon.register.terrain("altar", { name = "altar", sprite = "statue" })

dungeon.register.vault("sacristy", {
    depths = { 2, 8 },
    map = [[
        .......
        ..b..A.
        .......
    ]],
    legend = { A = "altar", b = "barrel" },
    furnish = function(placed)
        placed.A.isHallowed = true
    end,
})

dungeon.register.listener("offering", {
    event = "moved",
    handle = function(event)
        local altar = event.from and event.to:find("altar")
        -- fix: if altar and altar.isHallowed and event.entity:is("creature") then
        if altar and altar.isHallowed then
            event.entity:heal(2)
        end
    end,
})
