local dungeon = require("dungeon")
local pack = require("items.kit.pack")
local staging = require("dungeon.staging")
local trade = require("items.kit.trade")

-- On every third level the Pedlar lays out wares. He also buys spare gear.
local lists = dungeon.lists

-- By depth, how many times its price he asks for a ware: enough that Dot must choose.
local MARKUPS = { [3] = 2, [6] = 3, [9] = 4 }
local STAPLES = { "scroll_enchant", "tonic", "oil_flask" }
local STALL_REACH, SITES_VIEWED = 7, 6

-- After the staples: a weapon, something to wear, a tool, and something to use up.
local SHELVES = {
    function(item)
        return item.slot == "hand"
    end,
    function(item)
        return item.slot and item.slot ~= "hand"
    end,
    function(item)
        return not item.slot and item.ability
    end,
    function(item)
        return not (item.slot or item.ability or lists.indexOf(STAPLES, item.id))
    end,
}

---@param player Player
---@return Stack[] stacks gear of which she has more than one
local function spareGear(player)
    return lists.filter(player.inventory.stacks, function(stack)
        local definition = dungeon.definition(stack.kind)
        return stack.count > 1 and definition.slot and not definition.durability
    end)
end

dungeon.register.thing("pedlar", {
    name = "Pedlar",
    description = "Sells what is on his rugs. Walk into him to sell spare gear, or to have "
        .. "enchantments unpicked.",
    glyph = "L",
    tags = { "character" },
    obstacle = "solid",
    attracts = function(pedlar, player)
        return not pedlar.hasMet or #spareGear(player) > 0
    end,
})

dungeon.register.interaction("talk_to_pedlar", {
    resident = "pedlar",
    mover = "player",
    allows = false,
    bump = function(pedlar, player)
        ---@cast player Player
        local spares = spareGear(player)
        pedlar.hasMet = true
        staging.speak(
            pedlar,
            #spares > 0 and "You will not be needing two of those."
                or "Walk into anything once for the price, and again to buy it."
        )
        for _, stack in ipairs(spares) do
            local definition = dungeon.definition(stack.kind)
            player.run:say("{hero} sells {their} spare {item}.", nil, { item = definition.name })
            player:receive("gold", (stack.count - 1) * trade.offerFor(stack))
            stack.count = 1
        end
        if trade.deals(player)[1] and (player.run:choice() or {}).id ~= "pedlar_trade" then
            player.run:offer("pedlar_trade", { pedlar = pedlar })
        end
    end,
})

dungeon.register.thing("ware", {
    name = "ware",
    description = "For sale.",
    sprite = "shop_rug",
    glyph = "$",
    obstacle = "solid",
})

dungeon.register.thing(
    "shop_rug",
    { name = "rug", description = "Not for sale.", glyph = ".", flat = true }
)

dungeon.register.interaction("buy", {
    resident = "ware",
    mover = "player",
    allows = false,
    bump = function(ware, player)
        local run, price = player.run, ware.price or 0
        local values = { item = ware.name, price = price, gold = player.gold }
        if player.gold < price then
            run:say("The {item} costs {price} gold, and {hero} has {gold}.", nil, values)
        elseif ware.quotedOn ~= run.turn - 1 then
            ware.quotedOn = run.turn
            run:say("The {item} costs {price} gold. Walk into it again to buy it.", nil, values)
        else
            player.gold = player.gold - price
            pack.give(player --[[@as Player]], ware.item or "gold")
            run:sound("coins")
            ware:remove()
        end
    end,
})

---@param tile Tile
---@return boolean
local function canHoldWare(tile)
    return dungeon.placement.canBlock(tile) and not assert(tile:room()).isVault
end

---@param level Dungeon
---@param tile Tile
---@param item table
local function layOut(level, tile, item)
    level:spawn("shop_rug", tile)
    level:spawn("ware", tile, {
        item = item.id,
        price = item.price * MARKUPS[level.depth],
        name = item.name,
        description = item.description,
        sprite = item.sprite or item.id,
    })
end

---@param level Dungeon
---@param random Random
---@return table[] items
local function stockFor(level, random)
    local stock = lists.map(STAPLES, dungeon.definition)
    for _, belongs in ipairs(SHELVES) do
        stock[#stock + 1] = dungeon.choose("item", level.depth + 1, random, function(item)
            return item.price and belongs(item)
        end)
    end
    return stock
end

---@param level Dungeon
---@param random Random
---@return Tile? site the roomiest of a few, so that all his wares fit
local function siteFor(level, random)
    local sites = {}
    for _ = 1, SITES_VIEWED do
        sites[#sites + 1] = staging.place(level, random, false)
    end
    return lists.least(sites, function(site)
        return -#lists.filter(site:spread(STALL_REACH), canHoldWare)
    end)
end

dungeon.register.furnisher("pedlar", {
    order = 36,
    furnish = function(level, random)
        local stall = MARKUPS[level.depth] and siteFor(level, random)
        if not stall then
            return
        end
        level:spawn("pedlar", stall)
        for _, item in ipairs(stockFor(level, random)) do
            local tile = lists.find(stall:spread(STALL_REACH), canHoldWare)
            if tile then
                layOut(level, tile, item)
            end
        end
    end,
})
