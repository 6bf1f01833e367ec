local dungeon = require("dungeon")
local errands = require("quests.errands")
local pack = require("items.kit.pack")
local staging = require("dungeon.staging")

local MOST_BOLTS, BOLT_STEPS, LEAST_BOLT, SQUEAL, HEALTH = 3, 5, 3, 10, 6

---@param tile Tile
local function squeal(tile)
    tile.level.run:sound("screech")
    tile:noise(SQUEAL)
end

---@param piglet Entity
---@param player Player
---@return Tile? refuge one that she can see it run to
local function refugeOf(piglet, player)
    if player.lamp == "shuttered" or (piglet.bolts or 0) >= MOST_BOLTS then
        return nil
    end
    return dungeon.placement.pick(
        piglet:tile():spread(BOLT_STEPS),
        player.run.random,
        function(tile)
            return tile:isLit()
                and tile:rangeTo(player:tile()) >= LEAST_BOLT
                and not tile:room().isVault
                and dungeon.placement.canBlock(tile)
        end
    )
end

---@param piglet Entity
---@param player Player
local function grab(piglet, player)
    local refuge = refugeOf(piglet, player)
    if not refuge then
        piglet:remove()
        return player:receive("poke")
    end
    piglet.bolts, piglet.isEyed = (piglet.bolts or 0) + 1, nil
    player.run:say("The piglet sees it coming, and bolts, squealing.", "loud")
    squeal(piglet:tile())
    refuge:moveEntity(piglet)
end

staging.conversation("runaway_piglet", {
    {
        tells = "The piglet is watching the lamp, with one foot off the ground.",
        act = function(piglet)
            piglet.isEyed = true
        end,
        answers = { { label = "Make a grab", sprite = "runaway_piglet", act = grab } },
    },
})

dungeon.register.thing("runaway_piglet", {
    name = "runaway piglet",
    description = "It bolts from a grab, loudly, until it is tired or cornered. In the dark it "
        .. "would not see one coming.",
    glyph = "p",
    obstacle = "solid",
    attracts = function(piglet, player)
        return not piglet.isEyed and errands.isUnderWay("runaway_supper", player)
    end,
})

dungeon.register.item("poke", {
    name = "pig in a poke",
    description = "The Scullion wants it back. It has views on that.",
    glyph = "p",
})

dungeon.register.item("truffle_pig", {
    name = "truffle pig",
    description = "It roots out something useful at each new depth. It squeals whenever {hero} "
        .. "is struck, and everything hears.",
    glyph = "p",
    on = {
        arrived = function(player, event)
            local find = dungeon.choose("item", event.depth, player.run.random, function(item)
                return not item.slot and (item.use or item.throw)
            end)
            if find then
                player.run:say("The truffle pig has found something.", "good")
                pack.give(player, find.id)
            end
        end,
        attacked = function(player, event)
            if event.defender == player and event.damage then
                squeal(player:tile())
            end
        end,
    },
})

errands.register("runaway_supper", {
    name = "The runaway supper",
    description = "Catch the piglet on the Scullion's level, and bring it to him.",
    depth = 2,
    near = "scullion",
    far = { "runaway_piglet" },
    wants = "poke",
    progress = function(run)
        return run.player:carries("poke") and "In the bag." or "Still at large."
    end,
})

errands.character("runaway_supper", "scullion", {
    name = "Scullion",
    description = "A rabbit with an apple, and nothing to put it in. Walk into him to talk.",
}, {
    asking = "Supper has got out. If I do not find it, Cook says that rabbit will do.",
    waiting = "Pink. Quick. About so long.",
    advice = "It hates a lamp, so try it with yours shut.",
    ready = "You got it! Oh, do not let it look at me like that.",
    after = "I am going to ask for a move to the laundry.",
    isReady = function(player)
        return player:carries("poke")
    end,
    endings = {
        {
            label = "Hand it over",
            description = ("A square meal: %d more health, for good."):format(HEALTH),
            sprite = "heart",
            reply = "Have a sandwich. It is nobody you knew.",
            act = function(_, player)
                player.sheet.maxHealth = player.sheet.maxHealth + HEALTH
                player:heal(HEALTH)
            end,
        },
        {
            label = "Keep the piglet",
            description = "It finds something at each depth, but squeals when {hero} is struck.",
            sprite = "truffle_pig",
            reply = "Quite right. I shall carve a turnip, and hope.",
            act = function(_, player)
                player:receive("truffle_pig")
            end,
        },
    },
})
