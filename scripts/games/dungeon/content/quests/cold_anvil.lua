local dungeon = require("dungeon")
local errands = require("quests.errands")
local hazards = require("dungeon.hazards")
local lamp = require("world.lamp")
local staging = require("dungeon.staging")

local TEMPER, QUENCH_OIL, EMBER_OIL = 2, 200, 500

---@param _ Entity
---@param player Player
---@return boolean
local function needsEmber(_, player)
    return errands.isUnderWay("cold_anvil", player) and not player:carries("live_ember")
end

dungeon.register.item("live_ember", {
    name = "live ember",
    description = "It sets light to any oil or grass that {hero} steps off. "
        .. "Water is the end of it.",
    glyph = "*",
    on = {
        moved = function(player, event)
            if event.entity ~= player or not event.from then
                return
            elseif event.to:amountOf("water") > 0 then
                player.inventory:spend("live_ember")
                player.run:say("The ember hisses, and is a pebble. There are more.", "bad")
                player.run:interrupt()
                for _, pot in ipairs(player.run.level:entities("ember_pot")) do
                    pot.isEyed = nil
                end
            elseif event.from.level == event.to.level and hazards.isFuel(event.from) then
                hazards.ignite(event.from)
                player.run:interrupt()
            end
        end,
    },
})

staging.conversation("ember_pot", {
    {
        when = needsEmber,
        tells = "The embers have been waiting for something to set light to.",
        act = function(pot)
            pot.isEyed = true
        end,
        answers = {
            {
                label = "Take one",
                description = "It lights oil and grass behind {hero}, and dies in water.",
                sprite = "live_ember",
                act = function(_, player)
                    player:receive("live_ember")
                end,
            },
        },
    },
    { tells = "The embers mutter among themselves." },
})

dungeon.register.thing("ember_pot", {
    name = "pot of embers",
    description = "The last of a dragon's fire, or so it says on the pot.",
    glyph = "U",
    obstacle = "solid",
    light = 2,
    color = { 255, 110, 60 },
    attracts = function(pot, player)
        return not pot.isEyed and needsEmber(pot, player)
    end,
})

errands.register("cold_anvil", {
    name = "The cold anvil",
    description = "Carry an ember from the pot on the Smith's level to the Smith, and keep it dry.",
    depth = 7,
    near = "smith",
    far = { "ember_pot" },
    wants = "live_ember",
    progress = function(run)
        return run.player:carries("live_ember") and "The ember is alight." or "No ember yet."
    end,
})

errands.character("cold_anvil", "smith", {
    name = "Smith",
    description = "A tortoise with an anvil and no fire. Walk into him to talk.",
}, {
    asking = "Forge is out. "
        .. "There are embers down the way, but they are cold by the time I am back.",
    waiting = "Keep it out of puddles. And look behind you now and then.",
    ready = "There is one good job in that ember. Your weapon, or your lamp?",
    after = "No rush.",
    isReady = function(player)
        return player:carries("live_ember")
    end,
    endings = {
        {
            label = "The weapon",
            description = ("+%d to what is in {their} hand. Quenching it takes %d oil."):format(
                TEMPER,
                QUENCH_OIL
            ),
            sprite = "strength",
            when = function(_, player)
                return player.inventory:wornIn("hand") and lamp.oilLeft(player) > QUENCH_OIL
            end,
            reply = "There. Hold it by the other end.",
            act = function(_, player)
                local weapon = assert(player.inventory:wornIn("hand"))
                weapon.enchantment = (weapon.enchantment or 0) + TEMPER
                lamp.burn(player, QUENCH_OIL)
                player.run:sound("clank")
            end,
        },
        {
            label = "The lamp",
            description = ("As good as %d oil."):format(EMBER_OIL),
            sprite = "oil_flask",
            reply = "That will see you a fair way. Further than I have ever been.",
            act = function(_, player)
                player.oil = player.oil + EMBER_OIL
                player.run:sound("flames")
            end,
        },
    },
})
