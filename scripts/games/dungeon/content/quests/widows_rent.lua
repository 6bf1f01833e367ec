local dungeon = require("dungeon")
local errands = require("quests.errands")
local lamp = require("world.lamp")
local pack = require("items.kit.pack")

local COMMISSION, OIL = 90, 200

---@param player Player
local function giveTool(player)
    local tool = dungeon.choose(
        "item",
        player.run.level.depth + 2,
        player.run.random,
        function(item)
            return item.ability and not item.slot and not player:carries(item.id)
        end
    )
    pack.give(player, tool and tool.id or "scroll_enchant")
end

errands.register("widows_rent", {
    name = "The widow's rent",
    description = "Find the Widow on the Bailiff's level, and settle what is owing.",
    depth = 2,
    near = "bailiff",
    far = { "widow" },
    progress = function()
        return "Still owing."
    end,
})

errands.character("widows_rent", "bailiff", {
    name = "Bailiff",
    description = "A toad with a ledger. Walk into him to talk.",
}, {
    asking = "The Widow is behind with the rent, and I am afraid of the dark. "
        .. "Collect, and keep half.",
    waiting = "Far end of the floor. Do not accept a biscuit. That is how it starts.",
    after = "Paid is paid. I do not ask how; it only upsets me.",
})

errands.character("widows_rent", "widow", {
    name = "Widow",
    description = "A mouse in a shawl, sitting very firmly on a teapot. "
        .. "Walk into the mouse to talk.",
}, {
    stranger = "If you see a toad with a ledger, I have moved.",
    ready = "It is all in the teapot, dear. He takes lamp oil too, but I have burnt mine.",
    after = "Mind how you go.",
    endings = {
        {
            label = "Take the teapot",
            description = ("{hero}'s half comes to %d gold."):format(COMMISSION),
            sprite = "gold",
            reply = "I expect that I shall get used to drinking it out of a shoe.",
            act = function(_, player)
                player:receive("gold", COMMISSION)
            end,
        },
        {
            label = ("Pay it with %d oil"):format(OIL),
            description = "The late husband left a tool, which is going spare.",
            sprite = "oil_flask",
            when = function(_, player)
                return lamp.oilLeft(player) > OIL
            end,
            reply = "Bless you. Have this. "
                .. "It was Albert's, and it hardly had anything to do with it.",
            act = function(_, player)
                lamp.burn(player, OIL)
                giveTool(player)
            end,
        },
    },
})
