local dungeon = require("dungeon")
local pack = require("items.kit.pack")
local workings = require("puzzles.workings")

-- A reliquary holds three prizes and a stand holds one. Taking any ends all the rest in the room.
local lists = dungeon.lists

local PRIZES, SUPPLIES, BUNDLE = 3, 2, 5
-- By price. What lasts for good, as an elixir does, comes singly.
local DEAREST_PAIR = 60
local GOLD, GOLD_PER_DEPTH = 20, 10
local USUAL_WARES = { "weapon", "kit", "supplies" }

---@type table<string, fun(item: table): any>
local SORTS = {
    weapon = function(item)
        return item.slot == "hand"
    end,
    kit = function(item)
        return item.slot ~= "hand" and (item.slot or item.ability)
    end,
    supplies = function(item)
        return not (item.slot or item.ability) and (item.use or item.throw)
    end,
}

---@param item table
---@return integer
local function amountOf(item)
    if item.slot or item.ability or not item.depths or (item.price or 0) > DEAREST_PAIR then
        return 1
    end
    return lists.indexOf(item.tags, "bundled") and BUNDLE or SUPPLIES
end

---@param holder Entity
---@param ware string one of the sorts, "gold", or an item
---@param random Random
---@return Loot?
local function draw(holder, ware, random)
    local level = holder:tile().level
    if ware == "gold" then
        return { kind = "gold", amount = GOLD + GOLD_PER_DEPTH * level.depth }
    elseif not SORTS[ware] then
        return { kind = dungeon.definition(ware).id, amount = amountOf(dungeon.definition(ware)) }
    end
    local depth = math.min(level:danger() + (holder.deeper or 1), dungeon.numbers.lastDepth)
    local item = dungeon.choose("item", depth, random, function(item)
        return SORTS[ware](item)
            and not lists.find(holder.prizes, function(prize)
                return prize.kind == item.id
            end)
    end)
    return item and { kind = item.id, amount = amountOf(item) }
end

---@param prize Loot
---@return string
local function labelOf(prize)
    local name = dungeon.definition(prize.kind).name
    return prize.amount > 1 and ("%s ×%d"):format(name, prize.amount) or name
end

---Exploring goes to look once nothing guards it. Looking takes nothing.
---@param holder Entity
---@return boolean
local function attracts(holder)
    return holder.prizes ~= nil
        and not (holder.isSealed or holder.isLookedAt)
        and not workings.foesIn(workings.roomOf(holder))[1]
end

workings.register("reliquary", {
    name = "reliquary",
    description = "Three prizes, of which {hero} may have one. Walk into it to see them.",
    glyph = "R",
    tags = { "prize" },
    obstacle = "solid",
    attracts = attracts,
}, {
    prepare = function(case, random)
        local room = workings.roomOf(case)
        case.prizes = {}
        for number = 1, PRIZES do
            local ware = (case.wares or USUAL_WARES)[number] or USUAL_WARES[number]
            case.prizes[#case.prizes + 1] = draw(case, ware, random)
        end
        case.wares = nil
        if workings.partsOf(room, "seal")[1] or workings.partsOf(room, "offering_bowl")[1] then
            case.isSealed, case.sprite, case.name = true, "reliquary_sealed", "sealed reliquary"
            case.description = "One prize of three, once every seal in the room is open at the "
                .. "same time. A seal's gem is red while it is shut."
        end
    end,
    unseal = function(case)
        case.isSealed, case.sprite, case.name, case.description = nil, nil, nil, nil
        case.run:say("The glass lifts from the reliquary.", "good")
        case.run:sound("unlock")
        case.run:interrupt()
    end,
})

dungeon.register.thing(
    "pedestal",
    { name = "pedestal", description = "It has a dent in its cushion.", glyph = ".", flat = true }
)

workings.register("prize_stand", {
    name = "prize",
    description = "Take one, and the others in the room are gone.",
    glyph = "R",
    tags = { "prize" },
    obstacle = "solid",
    attracts = attracts,
}, {
    prepare = function(stand, random)
        stand.prizes = {}
        local prize = draw(stand, stand.ware or "supplies", random)
            or assert(draw(stand, "gold", random))
        local item = dungeon.definition(prize.kind)
        stand.prizes, stand.sprite, stand.name = { prize }, item.sprite or item.id, labelOf(prize)
        stand.description = "A prize: take it, and the others are gone. " .. item.description
        stand:tile().level:spawn("pedestal", stand:tile())
    end,
})

---@param case Entity
local function explainSeals(case)
    local seals = workings.partsOf(workings.roomOf(case), "seal")
    local names = {}
    for _, seal in ipairs(seals) do
        names[#names + 1] = not seal.isOpen and seal:definition().name or nil
    end
    local words = seals[1] and "The reliquary is sealed. Still shut: {seals}."
        or "The reliquary is sealed, and the bowl is empty."
    case.run:say(words, nil, { seals = table.concat(names, ", ") })
end

dungeon.register.interaction("look_at_prize", {
    resident = "prize",
    mover = "player",
    allows = false,
    bump = function(holder, player)
        if holder.isSealed then
            return explainSeals(holder)
        elseif not holder.prizes then
            return player.run:say("There is nothing left in it.", "quiet")
        end
        holder.isLookedAt = true
        player.run:offer("prize", { holder = holder })
        player.run:interrupt()
    end,
})

---@param holder Entity
local function empty(holder)
    if holder:is("prize_stand") then
        holder.run:showBurst("spark", { holder:tile() })
        return holder:remove()
    end
    holder.prizes, holder.sprite, holder.glyph = nil, "reliquary_empty", "r"
    holder.description = "Empty."
end

dungeon.register.choice("prize", {
    prompt = function(_, state)
        return state.holder:is("prize_stand") and "Take this, and lose the others? Or walk on."
            or "{hero} may have one of these."
    end,
    options = function(run, state)
        local holder = state.holder
        local isAtHand = holder:exists() and holder:rangeTo(run.player) <= 1
        local options = {}
        for number, prize in ipairs(isAtHand and holder.prizes or {}) do
            local item = dungeon.definition(prize.kind)
            options[number] = {
                label = labelOf(prize),
                description = prize.kind == "gold" and item.description or nil,
                sprite = item.sprite or item.id,
                item = prize.kind ~= "gold" and prize.kind or nil,
                value = number,
            }
        end
        return options
    end,
    take = function(run, number, state)
        local prize, room = state.holder.prizes[number], workings.roomOf(state.holder)
        for _, holder in ipairs(workings.partsOf(room, "prize")) do
            empty(holder)
        end
        pack.give(run.player, prize.kind, prize.amount)
        workings.spring(room)
    end,
})
