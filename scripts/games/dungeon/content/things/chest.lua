local dungeon = require("dungeon")
local pack = require("items.kit.pack")

dungeon.register.thing("chest", {
    name = "chest",
    description = "Walk into it with a key.",
    glyph = "C",
    obstacle = "solid",
    needs = "key",
    attracts = function(chest, player)
        return chest.holds ~= nil and player:carries("key")
    end,
})

dungeon.register.interaction("open_chest", {
    resident = "chest",
    mover = "player",
    allows = false,
    bump = function(chest, player)
        local run = player.run
        if not chest.holds then
            return run:say("The chest is empty.", "quiet")
        end
        if not player.inventory:spend("key") then
            return run:say("The chest is locked. It needs a key.")
        end
        run:say("The chest creaks open.", "good")
        run:sound("chest")
        for _, held in ipairs(chest.holds) do
            pack.give(player, held.kind, held.amount)
        end
        chest.holds = nil
        chest.sprite, chest.glyph, chest.description = "chest_open", "c", "Empty."
    end,
})
