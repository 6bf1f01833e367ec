local dungeon = require("dungeon")
local workings = require("puzzles.workings")

-- What a vault does when its prize is taken. It is all in plain sight, and can be seen to first.
local lists = dungeon.lists

---@param ring Entity
---@return string? kind
local function answererOf(ring)
    local level = ring.run.level
    local monster = not ring.calls
        and dungeon.choose("monster", level:danger(), ring.run.random, function(monster)
            return not (monster.rooted or monster.friendly or monster.lurks)
        end)
    return monster and monster.id or ring.calls
end

workings.register("summoning_ring", {
    name = "summoning ring",
    description = "Something comes up through it when the prize is taken or the horn is blown, "
        .. "unless there is a weight on it.",
    glyph = "x",
    flat = true,
}, {
    spring = function(ring)
        local run, tile = ring.run, ring:tile()
        local isPlugged = lists.find(tile:contents(), function(entity)
            return entity.sheet or entity:definition().obstacle
        end)
        local kind = not isPlugged and answererOf(ring)
        if kind then
            ring.called = run.level:spawn(kind, tile)
            ring.called:addStatus("stunned", 2)
            run:showBurst("spark", { tile })
            run:say("{name} comes up through the floor, dazed.", "bad", { name = ring.called })
        elseif ring:isLit() then
            run:say("Something bumps its head under the ring, and gives up.", "good")
        end
        ring.description = "Spent."
    end,
})

workings.register("spout", {
    name = "spout",
    description = "It spits fire at its own feet when the prize is taken.",
    glyph = "j",
    obstacle = "solid",
}, {
    spring = function(spout)
        spout:threaten(spout:tile():spread(1))
        spout.run:say("The spout clears its throat.", "loud")
        spout.run:sound("warning")
        spout.run:after(1, { type = "vault:spit", spout = spout })
    end,
})

dungeon.register.listener("spout_spits", {
    event = "vault:spit",
    handle = function(event, run)
        local spout = event.spout
        for _, tile in ipairs(spout:exists() and spout.threat or {}) do
            tile:pour("fire")
        end
        if spout:exists() then
            spout:threaten(nil)
            spout.description = "Spent."
            run:sound("flames", spout:tile())
        end
    end,
})
