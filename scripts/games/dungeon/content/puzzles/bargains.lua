local dungeon = require("dungeon")
local lamp = require("world.lamp")
local staging = require("dungeon.staging")
local workings = require("puzzles.workings")

-- Prizes that are paid for, or fought for, by the hero's own choice.
local lists = dungeon.lists

local GOLD, GOLD_PER_DEPTH, OIL, HEALTH = 15, 10, 200, 3
local DECLINE = { label = "Leave it" }

---@param part Entity
---@return boolean
local function isUnpaid(part)
    return not workings.roomOf(part).isUnsealed
end

---@param bowl Entity
---@return integer
local function priceOf(bowl)
    return GOLD + GOLD_PER_DEPTH * bowl.run.level.depth
end

local bowlAttracts = staging.conversation("offering_bowl", {
    {
        when = isUnpaid,
        beckons = true,
        tells = "Round the bowl is written: ALL MAJOR SACRIFICES ACCEPTED.",
        answers = {
            {
                label = function(bowl)
                    return ("Offer %d gold"):format(priceOf(bowl))
                end,
                sprite = "gold",
                when = function(bowl, player)
                    return player.gold >= priceOf(bowl)
                end,
                act = function(bowl, player)
                    player.gold = player.gold - priceOf(bowl)
                    workings.unseal(workings.roomOf(bowl))
                end,
            },
            {
                label = ("Offer %d oil"):format(OIL),
                sprite = "oil_flask",
                when = function(_, player)
                    return lamp.oilLeft(player) > OIL
                end,
                act = function(bowl, player)
                    lamp.burn(player, OIL)
                    workings.unseal(workings.roomOf(bowl))
                end,
            },
            {
                label = ("Offer %d health, for good"):format(HEALTH),
                sprite = "heart",
                when = function(_, player)
                    return player.sheet.maxHealth > 3 * HEALTH
                end,
                act = function(bowl, player)
                    local sheet = player.sheet
                    sheet.health = math.min(sheet.health, sheet.maxHealth - HEALTH)
                    sheet.maxHealth = sheet.maxHealth - HEALTH
                    player.run:say("{hero} feels a little less.", "bad")
                    workings.unseal(workings.roomOf(bowl))
                end,
            },
            DECLINE,
        },
    },
    { tells = "The bowl wants nothing more." },
})

workings.register("offering_bowl", {
    name = "offering bowl",
    description = "For gold, oil or health it opens the reliquary, whatever the seals may say.",
    glyph = "u",
    obstacle = "solid",
    attracts = function(bowl)
        return bowlAttracts(bowl) and not workings.foesIn(workings.roomOf(bowl))[1]
    end,
}, {})

---@param ring Entity
---@return boolean
local function isUnbeaten(ring)
    return ring.called ~= nil and ring.called:exists()
end

workings.register("trial_horn", {
    name = "trial horn",
    description = "A seal, open once those whom it calls are beaten. They come up through the "
        .. "rings, so there is time to make ready.",
    glyph = "H",
    obstacle = "solid",
    attracts = staging.conversation("trial_horn", {
        {
            when = function(horn)
                return not workings.roomOf(horn).isSprung
            end,
            beckons = true,
            tells = "On the horn is written: BLOW FOR SERVICE.",
            answers = {
                DECLINE,
                {
                    label = "Blow it",
                    description = "A foe comes up through each ring. Beat them all for a prize.",
                    sprite = "trial_horn",
                    act = function(horn)
                        horn.run:sound("wail")
                        workings.spring(workings.roomOf(horn))
                    end,
                },
            },
        },
        { tells = "The horn has had its say." },
    }),
}, {
    openName = "satisfied trial horn",
    isOpen = function(horn)
        local room = workings.roomOf(horn)
        return room.isSprung
            and not lists.find(workings.partsOf(room, "summoning_ring"), isUnbeaten)
    end,
})
