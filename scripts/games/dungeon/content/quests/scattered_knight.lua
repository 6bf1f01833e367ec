local dungeon = require("dungeon")
local errands = require("quests.errands")
local pack = require("items.kit.pack")

local BONES, POLISHES = 3, 2

dungeon.register.item("knights_bone", {
    name = "piece of Sir Osric",
    description = "Still in its armour. The rest of him would like it back.",
    glyph = "%",
})

dungeon.register.item("knights_skull", {
    name = "skull of Sir Osric",
    description = "Once, when {hero} would be defeated, he gets in the way, and {they} is left "
        .. "with half of {their} health.",
    glyph = "%",
    adjust = {
        harm = function(damage, player)
            return math.min(damage, player.sheet.health - 1)
        end,
    },
    on = {
        hurt = function(player, event)
            if event.entity == player and player.sheet.health == 1 then
                player.inventory:spend("knights_skull")
                player.run:say('"Have at me!" cries Sir Osric, and is dust at last.', "speech")
                player:heal(player.sheet.maxHealth // 2)
            end
        end,
    },
})

errands.register("scattered_knight", {
    name = "The scattered knight",
    description = "Gather the three pieces of Sir Osric on his level, and bring them to his head.",
    depth = 7,
    near = "old_knight",
    far = { "knights_bone", "knights_bone", "knights_bone" },
    wants = "knights_bone",
    progress = function(run)
        return ("%d of %d pieces."):format(run.player.inventory:count("knights_bone"), BONES)
    end,
})

errands.character("scattered_knight", "old_knight", {
    name = "Sir Osric",
    description = "The top part of a knight. Walk into him to talk.",
}, {
    asking = "I had the troll just where I wanted him, and now I am in four places. Be a sport.",
    waiting = "Three pieces. One of them is in a draught; I can feel it.",
    ready = "All present! I could lie down at last. Or I dare say I have one more fight in me.",
    after = "Carry on.",
    isReady = function(player)
        return player.inventory:count("knights_bone") >= BONES
    end,
    endings = {
        {
            label = "Lay him to rest",
            description = "He leaves two scrolls of polish: 2 armour, for good.",
            sprite = "scroll_polish",
            reply = "Much obliged. Take the polish. I shall be letting myself go.",
            act = function(knight, player)
                knight:remove()
                pack.give(player, "scroll_polish", POLISHES)
            end,
        },
        {
            label = "Bring his head along",
            description = "Once, he takes the blow that would defeat {hero}.",
            sprite = "knights_skull",
            reply = "Capital! Leave the rest. It only slowed me down.",
            act = function(knight, player)
                knight:remove()
                player:receive("knights_skull")
            end,
        },
    },
})
