-- What an author can see drawn over the map.
local Suite = require("games.dungeon.rules.layout.Suite")
local ui = require("engine.ui.ui")

local overlays = {}

local TAG = { size = 12, font = "code", align = CENTER }

---@param number integer
---@return color shade a different one for each number
local function shadeOf(number)
    local function channel(phase)
        return 150 + 105 * math.cos(number * 2.4 + phase)
    end
    return color(channel(0), channel(2.1), channel(4.2), 90)
end

---@param map MapView
---@param x number
---@param y number in cells
---@param words string
local function tag(map, x, y, words)
    x, y = map:toScreen(x, y)
    local width, height = ui.measure(words, TAG)
    fill(ui.colors.veil)
    rect(x - width / 2 - 4, y - height / 2, width + 8, height, 4)
    ui.label(words, x, y, TAG)
end

---@param map MapView
---@param tiles Tile[]
---@param number integer
local function wash(map, tiles, number)
    fill(shadeOf(number))
    for _, tile in ipairs(tiles) do
        local x, y = map:toScreen(tile.x - 0.5, tile.y - 0.5)
        rect(x, y, map.cell, map.cell)
    end
end

---@param level Dungeon
---@param map MapView
function overlays.rooms(level, map)
    for number, room in ipairs(level.rooms) do
        if room.size > 0 then
            wash(map, room:tiles(), number)
            tag(map, room:center().x, room:center().y - 0.7, ("%d %s"):format(number, room.name))
        end
    end
end

---As they were before the paths joined them all.
---@param level Dungeon
---@param map MapView
function overlays.suites(level, map)
    for number, suite in ipairs(Suite.findAll(level, "path")) do
        wash(map, suite.tiles, number)
        for _, room in ipairs(suite.rooms) do
            tag(map, room:center().x, room:center().y + 0.7, "suite " .. number)
        end
    end
end

---@param level Dungeon
---@param map MapView
function overlays.connections(level, map)
    for _, passage in ipairs(level:passages()) do
        local from, to = passage.from, passage.to
        local x, y = map:toScreen(from.x, from.y)
        stroke(ui.colors.loud)
        strokeWidth(4)
        line(x, y, map:toScreen(to.x, to.y))
        noStroke()
        local way = passage.oneWay and " " .. from:directionTo(to) or ""
        local needs = passage.needs and "\nneeds " .. passage.needs or ""
        tag(map, (from.x + to.x) / 2, (from.y + to.y) / 2 + 0.3, passage.id .. way .. needs)
    end
end

---@param level Dungeon
---@param map MapView
---@param decisions table<Entity, string>
function overlays.minds(level, map, decisions)
    for _, monster in ipairs(level:entities("monster")) do
        local tile = monster:tile()
        local who = monster:isLit() and "" or monster.kind .. "\n"
        tag(
            map,
            tile.x,
            tile.y + 0.8,
            ("%s%s, %s\n%s"):format(
                who,
                monster.strategy,
                monster.awareness,
                decisions[monster] or "-"
            )
        )
    end
end

return overlays
