local dungeon = require("dungeon")
local fire = require("terrain.fire")
local tactics = require("tactics")

local TURNS_BURNING, DOUSING = 2, 8

tactics.ai("smouldering", function(newt, _, event)
    local victim = tactics.victimOf(event, newt)
    if victim then
        victim:addStatus("burning", TURNS_BURNING)
    elseif event.type == "moved" and event.from and newt:isLit() then
        if event.to:find("puddle") then
            tactics.wound(newt, DOUSING, "the puddle")
        elseif event.from:find("flammable") or newt.random:chance(0.25) then
            fire.ignite(event.from)
        end
    end
end)

dungeon.register.monster("ember_newt", {
    name = "Ember Newt",
    description = "Its bite sets Dot alight, and so does its trail. Lead it through a puddle.",
    glyph = "n",
    depths = { 5, 8 },
    health = { 15, 19 },
    strength = { 8, 10 },
    speed = { 5, 7 },
    strategy = "nasty",
    ai = "smouldering",
    tags = { "fiery", "heedless" },
    attackSound = "flames",
    frequency = 7,
    verbs = { "singes", "scorches" },
})
