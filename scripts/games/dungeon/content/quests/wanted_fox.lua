local dungeon = require("dungeon")
local errands = require("quests.errands")
local pack = require("items.kit.pack")
local shoving = require("dungeon.shoving")
local staging = require("dungeon.staging")
local tactics = require("dungeon.tactics")

local BOUNTY, CRAWL = 200, 8

---He sits up where he bars no way, as near as may be to where he fell.
---@param tile Tile
local function sitUp(tile)
    local level = tile.level
    local seat = dungeon.lists.find(tile:spread(CRAWL), function(near)
        return not near:room().isVault and dungeon.placement.canBlock(near)
    end) or staging.place(level, level.run.random, false)
    if seat then
        level:spawn("beaten_outlaw", seat)
        level.run:say("On second thoughts, the Outlaw crawls off and waves a hanky.", "speech")
    end
end

tactics.ai("slippery", function(outlaw, _, event)
    local victim = tactics.victimOf(event, outlaw)
    if victim and outlaw:rangeTo(victim) == 1 and shoving.swap(outlaw, victim) then
        outlaw.run:say("{name} is suddenly on the other side.", "quiet", { name = outlaw })
    end
end)

dungeon.register.listener("outlaw_yields", {
    event = "died",
    handle = function(event, run)
        if event.entity:is("outlaw") and run.level:entities("sheriff")[1] then
            sitUp(event.tile)
        end
    end,
})

dungeon.register.monster("outlaw", {
    name = "Outlaw",
    description = "Changes places with whoever he hits. Mind what he is standing in, or stand in "
        .. "something worse.",
    glyph = "f",
    health = { 38, 38 },
    strength = { 11, 11 },
    speed = { 8, 8 },
    strategy = "nasty",
    ai = "slippery",
    opensDoors = true,
    verbs = { "pinks", "nicks" },
})

errands.register("wanted_fox", {
    name = "Wanted",
    description = "Beat the Outlaw on the Sheriff's level, and decide what is to become of him.",
    depth = 8,
    near = "sheriff",
    far = { "outlaw" },
    progress = function(run)
        return run.level:entities("beaten_outlaw")[1] and "He wants a word." or "Still at large."
    end,
})

errands.character("wanted_fox", "sheriff", {
    name = "Sheriff",
    description = "A hen with a star, and a personal interest. Walk into the hen to talk.",
}, {
    asking = "There is a fox on this floor with a price on his head. I would go myself, but.",
    waiting = "Do not drop him down a pit. I need something to show the magistrate.",
    advice = "He changes places with whoever he hits. Never fight him while he is on the spikes.",
    after = "The law takes its course. Usually round the outside.",
})

errands.character("wanted_fox", "beaten_outlaw", {
    name = "beaten Outlaw",
    description = "He has had enough, and would like to talk terms. Walk into him.",
}, {
    stranger = "I give up. You are from the Sheriff? No? Then what was all that for?",
    ready = "The bounty is only money. Look the other way, and I will show you how it is done.",
    after = "I was never here.",
    endings = {
        {
            label = "Turn him in",
            description = ("The bounty is %d gold."):format(BOUNTY),
            sprite = "gold",
            reply = "Tried by a jury of hens. Well, it has been a life.",
            act = function(outlaw, player)
                outlaw:remove()
                player:receive("gold", BOUNTY)
            end,
        },
        {
            label = "Look the other way",
            description = "He teaches {hero} a lesson, and leaves some vanishing cream.",
            sprite = "vanishing_cream",
            reply = "Watch closely. No, the other hand.",
            act = function(outlaw, player)
                outlaw:remove()
                errands.teach(player)
                pack.give(player, "vanishing_cream")
            end,
        },
    },
})
