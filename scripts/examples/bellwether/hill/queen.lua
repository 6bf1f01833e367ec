-- Four ways to get the Alderman back. Each costs something else: armour, sheep, winks or health.
local dungeon = require("dungeon")
local herding = require("flock.herding")
local roll = require("flock.roll")
local staging = require("dungeon.staging")
local winks = require("winks.winks")

local SHEEP_PRICE, SONG_WINKS = 2, 20

---@param run GameRunner
---@param bargain string
local function release(run, bargain)
    run.bargain = bargain
    for _, enthroned in ipairs(run.level:entities("enthroned_alderman")) do
        local tile = enthroned:tile()
        enthroned:remove()
        herding.gather(run.level:spawn("stray_alderman", tile))
    end
end

---@param run GameRunner
local function wakeTheStatues(run)
    for _, statue in ipairs(run.level:entities("ram_statue")) do
        local tile = statue:tile()
        statue:remove()
        run.level:spawn("stone_ram", tile)
    end
end

---@type Answer[]
local BARGAINS = {
    {
        label = "Offer the cardigan",
        description = "She has not taken her eyes off it.",
        sprite = "cardigan",
        when = function(_, player)
            return player:carries("cardigan")
        end,
        reply = "It has pockets! Take him. He has eaten two treaties.",
        act = function(_, player)
            player.inventory:spend("cardigan")
            release(player.run, "cardigan")
        end,
    },
    {
        label = "Offer two ewes",
        description = "They stay here for good.",
        sprite = "sheep_following",
        when = function(_, player)
            return #player.run.level:entities("ewe") >= SHEEP_PRICE
        end,
        reply = "One for each foot. Done.",
        act = function(_, player)
            local ewes = player.run.level:entities("ewe")
            for index = 1, SHEEP_PRICE do
                roll.mark(player.run, ewes[index].sheepNumber, "given")
                ewes[index]:remove()
            end
            release(player.run, "sheep")
        end,
    },
    {
        label = "Stay for one song",
        description = "It adds 20 winks, and he counts for four sheep on the way out.",
        sprite = "winks",
        reply = "Nobody ever stays! It has only ninety verses.",
        act = function(_, player)
            winks.add(player.run, SONG_WINKS)
            release(player.run, "song")
        end,
    },
    {
        label = "Just take him",
        description = "Those statues in the hall looked very lifelike.",
        sprite = "stone_ram",
        reply = "Guards! Stop being ornamental!",
        act = function(_, player)
            wakeTheStatues(player.run)
            release(player.run, "force")
        end,
    },
}

dungeon.register.thing("hill_queen", {
    name = "Queen Under the Hill",
    description = "Ancient, terrible, and blue with cold.",
    glyph = "Q",
    obstacle = "solid",
    light = 4,
    color = { 170, 200, 255 },
    attracts = staging.conversation("hill_queen", {
        {
            when = function(queen)
                return queen.run.bargain
            end,
            says = "Shut the hill behind you. There is a draught.",
        },
        {
            beckons = true,
            says = "He walked in with a gold chain and a following, so we made him Chancellor. "
                .. "He is also the only warm thing here. What do you offer?",
            answers = BARGAINS,
        },
    }),
})

dungeon.register.thing("enthroned_alderman", {
    name = "Alderman",
    description = "He is in office, and will not leave it without the Queen's word.",
    sprite = "alderman",
    glyph = "A",
    obstacle = "solid",
    attracts = staging.conversation("enthroned_alderman", {
        { tells = "The Alderman is in a meeting. {hero} had better ask the Queen." },
    }),
})

dungeon.register.thing("ram_statue", {
    name = "statue of a ram",
    description = "Ornamental, so long as the Queen is not crossed.",
    glyph = "&",
    obstacle = "solid",
})
