-- A choice that has gone stale: what was offered for sale is dropped or drunk before the answer.
local dungeon = require("dungeon")

dungeon.register.thing("broker", {
    name = "Pawnbroker",
    sprite = "statue",
    obstacle = "solid",
    depths = { 2, 8 },
})

dungeon.register.interaction("haggle", {
    resident = "broker",
    mover = "player",
    allows = false,
    bump = function(_, player)
        local stack = player.inventory.stacks[#player.inventory.stacks]
        if stack then
            player.run:offer("pawn", { kind = stack.kind })
        end
    end,
})

dungeon.register.choice("pawn", {
    prompt = "Sell it?",
    options = function()
        return { { label = "Yes", value = true }, { label = "No" } }
    end,
    take = function(run, isSold, state)
        local stack = run.player.inventory:find(state.kind)
        -- fix: if isSold and stack then
        if isSold then
            run.player:receive("gold", 10 + 5 * (stack.enchantment or 0))
            run.player.inventory:spend(state.kind)
        end
    end,
})
