local dungeon = require("dungeon")

-- Monsters that have come over to the hero's side. A guest keeps its looks, and drops its habits.
local lists = dungeon.lists

local guests = {}

local IS_CALM = { calm = true, bored = true }

dungeon.register.monster("guest", {
    name = "Guest",
    description = "On its best behaviour. It joins {hero}'s fights, and is going no further down.",
    sprite = "badge_friend",
    glyph = "G",
    tags = { "friend" },
    friendly = true,
    opensDoors = true,
    strategy = "companion",
    health = { 1, 1 },
    strength = { 1, 1 },
    speed = { 5, 5 },
    verbs = { "sees off", "has words with" },
})

---@param tile Tile
---@param kind string the monster that it looks like
---@param sheet table
---@return Monster
function guests.seat(tile, kind, sheet)
    local definition = dungeon.definition(kind)
    local guest = tile.level:spawn("guest", tile, { formerKind = kind }) --[[@as Monster]]
    guest.name, guest.sprite = "friendly " .. definition.name, definition.sprite or definition.id
    for _, field in ipairs({ "maxHealth", "health", "strength", "speed", "armour" }) do
        guest.sheet[field] = sheet[field]
    end
    tile.level.run.hasHadGuests = true
    return guest
end

---@param player Player
---@return boolean whether she can look after another
function guests.hasRoom(player)
    local seated = lists.filter(player.run.level:entities("guest"), function(guest)
        return not guest.isImaginary
    end)
    return #seated < player:adjust("guests", 1)
end

---One that a level needs, such as a keeper or a carrier of loot, is never won over.
---@param player Player
---@param monster Monster
---@return boolean
function guests.isWilling(player, monster)
    local definition = monster:definition()
    local isNeeded = not definition.depths or monster.holds or monster:is("boss")
    if isNeeded or definition.rooted or monster.isSummoned then
        return false
    end
    local isCalm = IS_CALM[monster.strategy] or monster:isUnaware()
    return player:adjust("willing", isCalm and not monster:is("lifeless"), monster)
end

---@param monster Monster
function guests.recruit(monster)
    local run, tile = monster.run, monster:tile()
    monster:remove()
    local guest = guests.seat(tile, monster.kind, monster.sheet)
    guest:heal(guest.sheet.maxHealth)
    run:emit({ type = "guest:joined", guest = guest })
end

-- A companion leaves alone whatever has not yet been in a fight.
dungeon.register.listener("guests_take_sides", {
    event = "attacked",
    handle = function(event, run)
        if run.hasHadGuests then
            local other = event.attacker:isFriendly() and event.defender or event.attacker
            other.hasFought = true
        end
    end,
})

return guests
