-- Events without end: two monsters that pass on fire damage stand side by side, and both are hurt.
local dungeon = require("dungeon")

dungeon.register.monster("salamander", {
    name = "Salamander",
    sprite = "ember_newt",
    depths = { 4, 9 },
    pack = { 1, 2 },
    health = { 20, 24 },
    strength = { 2, 3 },
    speed = { 2, 3 },
})

dungeon.register.listener("share_the_warmth", {
    event = "hurt",
    handle = function(event)
        local victim = event.entity
        -- fix: if victim:is("salamander") and event.damageType == "fire" and event.amount > 0 then
        if victim:is("salamander") and event.damageType == "fire" then
            for _, tile in ipairs(event.tile:neighbors()) do
                local other = tile:find("salamander")
                if other then
                    other:hurt(event.amount // 2, "shared warmth", "fire")
                end
            end
        end
    end,
})
