local dungeon = require("dungeon")
local errands = require("quests.errands")
local lamp = require("world.lamp")
local pack = require("items.kit.pack")
local staging = require("dungeon.staging")
local tactics = require("dungeon.tactics")

local BRAZIER_LIGHT, STRENGTH = 5, 2

---@param brazier Entity
---@return boolean
local function isCold(brazier)
    return not brazier.sprite
end

---@param run GameRunner
---@return integer
local function stillCold(run)
    return #dungeon.lists.filter(run.level:entities("brazier"), isCold)
end

---@param brazier Entity
local function light(brazier)
    local run = brazier.run
    brazier.sprite, brazier.description = "brazier_lit", "Burning nicely."
    brazier.light = BRAZIER_LIGHT
    run:say("The brazier roars, and a shade tumbles out of it.")
    run:sound("flames")
    local tile = run.random:pick(tactics.spaceBeside(brazier:tile()))
    if tile then
        run.level:spawn("shade", tile)
    end
end

local beckons = staging.conversation("brazier", {
    {
        when = isCold,
        beckons = true,
        tells = "Something is curled up in the cold coals, snoring.",
        answers = { { label = "Light it", sprite = "brazier_lit", act = light } },
    },
    { tells = "{hero} warms {their} hands." },
}, "light_brazier")

dungeon.register.thing("brazier", {
    name = "brazier",
    description = "Cold. Walk into it to light it, though something may be asleep in it.",
    glyph = "U",
    obstacle = "solid",
    color = { 255, 160, 70 },
    attracts = function(brazier, player)
        return errands.isUnderWay("three_lamps", player) and beckons(brazier)
    end,
})

dungeon.register.item("everwick", {
    name = "everlasting wick",
    description = "A bright lamp burns no more than a low one, and what is burning is hit harder "
        .. "in its light.",
    glyph = "|",
    adjust = {
        blow = function(damage, player, _, defender)
            local isShown = lamp.isBright(player) and defender:hasStatus("burning")
            return isShown and damage + damage // 2 or damage
        end,
        burn = function(oil, player)
            return lamp.isBright(player) and math.max(0, oil - 1) or oil
        end,
    },
})

errands.register("three_lamps", {
    name = "Three lamps",
    description = "Light the braziers on the Lamplighter's level, and tell him.",
    depth = 8,
    near = "lamplighter",
    far = { "brazier", "brazier", "brazier" },
    progress = function(run)
        if run.level:place().side then
            return "The braziers are back on the main way."
        end
        return ("%d still cold."):format(stillCold(run))
    end,
})

errands.character("three_lamps", "lamplighter", {
    name = "Lamplighter",
    description = "Late, in both senses. Walk into him to talk.",
}, {
    asking = "Three braziers, and my knees are not what they were. Mind what the light disturbs.",
    waiting = "Just walk up and touch them. They want to burn, poor things.",
    ready = "That is the first warm I have been since the funeral. "
        .. "You look as if you could use it.",
    after = "He is only tired, you know. The Warden. Hit him anyway.",
    isReady = function(player)
        return stillCold(player.run) == 0
    end,
    endings = {
        {
            label = "Take the warmth",
            description = ("%d strength, for good."):format(STRENGTH),
            sprite = "strength",
            reply = "Go on, then. It was nice while it lasted.",
            act = function(_, player)
                player.sheet.strength = player.sheet.strength + STRENGTH
                player.run:say("{hero} glows: +{gain} strength.", "good", { gain = STRENGTH })
            end,
        },
        {
            label = "Let him keep it",
            description = "Three fire flasks, and his wick: a bright lamp burns half as much, and "
                .. "blows on the burning are harder by it.",
            sprite = "everwick",
            reply = "Then I shall sit down. Take my things; I have finished my round.",
            act = function(_, player)
                player:receive("everwick")
                pack.give(player, "fire_flask", 3)
            end,
        },
    },
})
