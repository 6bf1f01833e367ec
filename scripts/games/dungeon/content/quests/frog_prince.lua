local dungeon = require("dungeon")
local errands = require("quests.errands")
local lairs = require("furnishers.lairs")
local tactics = require("dungeon.tactics")

local POND_REACH, COURTIERS, TURNS_POISONED, DOWRY = 2, 2, 8, 2

dungeon.register.item("muddy_crown", {
    name = "muddy crown",
    description = "Frog-sized. The Frog Prince wants it back.",
    glyph = "[",
})

dungeon.register.item("pond_crown", {
    name = "crown of the pond",
    description = "Poison does {hero} no harm, and each turn in water mends {them} by 1.",
    glyph = "[",
    slot = "head",
    resists = { poison = 100 },
    enchanted = { armour = 1 },
    on = {
        turnEnded = function(player)
            if player:tile():amountOf("water") > 0 then
                player:heal(1)
            end
        end,
    },
})

errands.register("frog_prince", {
    name = "The frog prince",
    description = "Fish the crown out of the pond on the Frog Prince's level, and bring it to him.",
    depth = 5,
    near = "frog_prince",
    far = { "muddy_crown" },
    wants = "muddy_crown",
    dress = function(far, random)
        local middle = far[1]:tile()
        for _, tile in ipairs(middle:spread(POND_REACH)) do
            tile:pour("water", tile:room() == middle:room() and 20 or 0)
        end
        for _ = 1, COURTIERS do
            local pad = random:pick(tactics.spaceBeside(middle))
            if pad then
                lairs.putToSleep(middle.level:spawn("frog", pad))
            end
        end
    end,
    progress = function(run)
        return run.player:carries("muddy_crown") and "{hero} has the crown." or "Still in the pond."
    end,
})

errands.character("frog_prince", "frog_prince", {
    name = "Frog Prince",
    description = "A frog in ermine, with a pale ring round his head. Walk into him to talk.",
}, {
    asking = "One's crown is in the pond, and one's courtiers have gone native. "
        .. "Fetch it, would you?",
    waiting = "They are asleep. They were much the same at court.",
    advice = "Water carries thunder. One has often thought about that.",
    ready = "Splendid. Now there is the matter of a kiss. Although one has grown fond of flies.",
    after = "One is obliged.",
    isReady = function(player)
        return player:carries("muddy_crown")
    end,
    endings = {
        {
            label = "Kiss him",
            description = "Two scrolls of enchantment. He is a little poisonous.",
            sprite = "scroll_enchant",
            reply = "Oh. It has only done the legs. Still, a bargain is a bargain.",
            act = function(prince, player)
                prince.sprite, prince.description = "frog_prince_kissed", "Half way there."
                player:addStatus("poisoned", TURNS_POISONED)
                player:receive("scroll_enchant", DOWRY)
            end,
        },
        {
            label = "Tell him that green suits him",
            description = "He abdicates. His crown stops poison, and mends {hero} in water.",
            sprite = "pond_crown",
            reply = "It does, does it not? Then you had better have this. It lets out at the back.",
            act = function(_, player)
                player:receive("pond_crown")
            end,
        },
    },
})
