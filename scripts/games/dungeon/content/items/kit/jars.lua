local dungeon = require("dungeon")

-- Jars have lost their labels. What one kind holds is settled when the first is opened, and from
-- then on all of that kind are labelled.
local lists = dungeon.lists

local jars = {}

local CONTENTS = { "jar_of_lightning", "jar_of_night", "jar_of_wind", "jar_of_winter" }
local UNLABELLED = {
    eared_jar = { "eared jar", "It seems to be listening." },
    spotted_jar = { "spotted jar", "It is probably not catching." },
    striped_jar = { "striped jar", "It hums when shaken." },
    tall_jar = { "tall jar", "It looks down on other jars." },
}

jars.UNLABELLED = { "eared_jar", "spotted_jar", "striped_jar", "tall_jar" }

---@param _ Player
---@param tile Tile
---@return Tile[]
local function splashOf(_, tile)
    return tile:spread(1)
end

---They turn up only where the treasure furnisher leaves them.
---@param name string
---@param fields table `name`, `description`, `use`, `throw` and perhaps `area`
function jars.register(name, fields)
    fields.glyph, fields.tags, fields.depths, fields.frequency = "!", { "jar" }, { 1, 10 }, 0
    fields.area = fields.area or splashOf
    dungeon.register.item(name, fields)
end

---@param run GameRunner
local function labelThoseLying(run)
    for _, jar in ipairs(run.jarContents and run.level:entities("jar") or {}) do
        jar.kind = run.jarContents[jar.kind] or jar.kind
    end
end

---@param player Player
---@param kind string an unlabelled jar
---@return table contents the definition of the labelled one
local function open(player, kind)
    local run = player.run
    run.jarContents = run.jarContents or {}
    if not run.jarContents[kind] then
        local known = lists.map(jars.UNLABELLED, function(other)
            return run.jarContents[other] or ""
        end)
        run.jarContents[kind] = run.random:pick(lists.filter(CONTENTS, function(contents)
            return not lists.indexOf(known, contents)
        end))
    end
    local contents, stack = dungeon.definition(run.jarContents[kind]), player.inventory:find(kind)
    if stack and not player:carries(contents.id) then
        stack.kind = contents.id
    end
    labelThoseLying(run)
    local values = { old = dungeon.definition(kind).name, new = contents.name }
    run:say("The {old} turns out to be a {new}.", "loud", values)
    return contents
end

for _, kind in ipairs(jars.UNLABELLED) do
    local name, remark = table.unpack(UNLABELLED[kind])
    jars.register(kind, {
        name = name,
        description = remark
            .. " No label: but any jar helps in a fight, drunk or thrown well "
            .. "clear of {hero}, and then the rest like it are known.",
        use = function(player)
            return open(player, kind).use(player)
        end,
        throw = function(player, tile)
            open(player, kind).throw(player, tile)
        end,
    })
end

dungeon.register.listener("known_jars_are_labelled", {
    event = "entered",
    handle = function(_, run)
        labelThoseLying(run)
    end,
})

return jars
