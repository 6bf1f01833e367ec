-- The shop. Wages come to 25 gold at most before the Court, which will not buy everything.
local dungeon = require("dungeon")
local staging = require("dungeon.staging")

local WARES = {
    { kind = "tea", price = 4, patter = "Don't let it touch the spoon." },
    { kind = "itchy_vest", price = 8, patter = "I left the thistles in." },
    { kind = "ferrule", price = 9, patter = "It was your uncle's. So was the dent." },
    { kind = "cardigan", price = 16, patter = "They do say it's perishing at Court." },
}

---@param ware { kind: string, price: integer, patter: string }
---@return Answer
local function offer(ware)
    return {
        label = function()
            return ("%s, %d gold"):format(dungeon.definition(ware.kind).name, ware.price)
        end,
        description = function()
            return dungeon.definition(ware.kind).description
        end,
        sprite = ware.kind,
        when = function(_, player)
            return ware.kind == "tea" or not player:carries(ware.kind)
        end,
        -- What she cannot afford is still shown, so that she knows what to save for.
        reply = function(_, player)
            return player.gold >= ware.price and ware.patter or "Not on tick, dear. Not round here."
        end,
        act = function(_, player)
            if player.gold >= ware.price then
                player.gold = player.gold - ware.price
                player:receive(ware.kind)
            end
        end,
    }
end

dungeon.register.thing("aunt_purl", {
    name = "Aunt Purl",
    description = "She sells what she knits, and some things that she has only found.",
    glyph = "P",
    obstacle = "solid",
    attracts = staging.conversation("aunt_purl", {
        {
            beckons = true,
            says = "You're never going under the hill dressed like that.",
            answers = dungeon.lists.map(WARES, offer),
        },
    }),
})
