-- A defeat while in debt: the debt is halved and its record is not, which breaks an invariant.
local dungeon = require("dungeon")

dungeon.register.item("iou", {
    name = "letter of credit",
    sprite = "scroll_map",
    depths = { 1, 9 },
    use = function(player)
        player.debt, player.run.lent = (player.debt or 0) + 40, (player.run.lent or 0) + 40
        player:receive("gold", 40)
        return true
    end,
})

dungeon.register.listener("bankruptcy", {
    event = "defeated",
    handle = function(_, run)
        local player = run.player
        if player.debt then
            -- fix: player.debt, run.lent = player.debt // 2, run.lent // 2
            player.debt = player.debt // 2
        end
    end,
})

dungeon.register.invariant("books_balance", {
    check = function(run)
        assert(run.player.debt == run.lent, "what is owed is not what was lent")
    end,
})
