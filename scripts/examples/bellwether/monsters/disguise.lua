-- A wolf in a fleece is a thing, as a stray is, so that nothing on the screen gives it away.
local dungeon = require("dungeon")

local LOOKS = {
    shoddy = {
        sprite = "wolf_shoddy",
        description = 'It says "Baa", as if from a card. It has a long grey tail.',
    },
    cunning = {
        sprite = "wolf_cunning",
        description = "It is looking at a sprig of clover. Walk into it, and it will follow.",
    },
}

local disguise = {}

dungeon.register.setting("disguises", {
    name = "Wolves' disguises",
    description = "Shoddy ones show a tail. Cunning ones forget only to chew.",
    options = { "shoddy", "cunning" },
})

dungeon.register.thing("fleeced_wolf", {
    name = "stray sheep",
    description = LOOKS.shoddy.description,
    sprite = LOOKS.shoddy.sprite,
    glyph = "s",
    tags = { "woolly" },
    obstacle = "solid",
    attracts = true, -- or exploring would tell the sheep from the wolves
})

---@param wolf Entity
function disguise.fit(wolf)
    local look = LOOKS[wolf.run:setting("disguises")]
    wolf.sprite, wolf.description = look.sprite, look.description
end

-- The setting can change at any time, and no event tells of that.
for name, event in pairs({ dress_on_entering = "entered", dress_each_turn = "turnEnded" }) do
    dungeon.register.listener(name, {
        event = event,
        handle = function(_, run)
            for _, wolf in ipairs(run.level:entities("fleeced_wolf")) do
                disguise.fit(wolf)
            end
        end,
    })
end

return disguise
