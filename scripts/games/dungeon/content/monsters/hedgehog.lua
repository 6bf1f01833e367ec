local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local BASE_FORCE = 5

---@param hedgehog Monster
---@param event Event
---@return boolean
local function isPricking(hedgehog, event)
    return event.type == "attacked"
        and event.defender == hedgehog
        and event.damage ~= nil
        and not (event.isSneak or hedgehog:isStopped("acting"))
        and hedgehog:rangeTo(event.attacker) == 1
end

tactics.ai("prickly", function(hedgehog, _, event)
    local depth = hedgehog.run.level.depth
    if isPricking(hedgehog, event) then
        event.attacker:hurt(1 + depth // 2, "the spines", "spikes", hedgehog)
    elseif event.type == "shoved" and event.entity == hedgehog then
        local course = hedgehog:course(event.direction)
        local obstacle = course and course.obstacle
        if obstacle and obstacle.sheet then
            tactics.wound(obstacle, BASE_FORCE + depth, "the spines", "spikes", event.source)
        end
    end
end)

dungeon.register.monster("hedgehog", {
    name = "Hedgehog",
    description = "Pricks whoever hits it, unless it is stunned or unaware. It does far worse to "
        .. "whoever it is shoved into.",
    glyph = "u",
    depths = { 2, 6 },
    health = { 9, 11 },
    strength = { 3, 5 },
    speed = { 2, 4 },
    ai = "prickly",
    tags = { "in_orchard", "in_cave", "in_cistern" },
    attackSound = "bite",
    frequency = 6,
    verbs = { "nips", "prickles" },
})
