local dungeon = require("dungeon")

---@param entity Entity
---@return boolean
local function slips(entity)
    return not (entity:is("flying") or entity.sheet and entity:wears("wellingtons"))
end

dungeon.register.element("ice", {
    name = "ice",
    description = "Whoever is shoved onto it slides, and whoever stands on it fights badly. "
        .. "Fire melts it.",
    glyph = "_",
    standIns = { "ice" },
    slippery = slips,
    touch = function(creature)
        if slips(creature) then
            creature:addStatus("slipping", 2)
        end
    end,
})

dungeon.register.reaction("ice_melts", {
    agent = "fire",
    target = "ice",
    beside = true,
    makes = { water = 20 },
})

dungeon.register.status("slipping", {
    name = "Slipping",
    description = "Misses more, and is easier to hit.",
    badge = "badge_stunned",
    harmful = true,
    bonus = { speed = -5 },
})
