-- Writes generated levels into the folder $LEVELS, as Moving AI maps. It is a test so that
-- `undercroft test` runs it with the game loaded.
local Dungeon = require("games.dungeon.rules.Dungeon")
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local RoomMaker = require("games.dungeon.rules.layout.RoomMaker")
local generator = require("games.dungeon.rules.layout.generator")
local paths = require("games.dungeon.rules.layout.paths")
local random = require("engine.random")
local registry = require("games.dungeon.rules.registry")
local storage = require("engine.storage")

local SEED, DEPTH = 1, 1
local LAYOUTS = { "halls", "caves" }
local SIZES = { { 85, 64 }, { 512, 512 } }

---The generator's steps that decide what is floor: the layout's rooms, and the paths between them.
---@return World
local function carve(layoutName, width, height)
    local run, layout = GameRunner(SEED, "story"), registry:get("layout", layoutName)
    local level = Dungeon(run, DEPTH, layout.id, random.stream(SEED, "benchmark"))
    generator.clear(run, level, width, height)
    layout.build(RoomMaker(level), level.random, DEPTH)
    paths.joinSuites(level, layout)
    return run.world
end

---@param world World
---@return string
local function mapText(world)
    local width, height = world:size()
    local lines = { "type octile", "height " .. height, "width " .. width, "map" }
    for y = height - 1, 0, -1 do
        local row = {}
        for x = 0, width - 1 do
            row[x + 1] = world:room(x, y) == 0 and "@" or "."
        end
        table.insert(lines, table.concat(row))
    end
    return table.concat(lines, "\n") .. "\n"
end

-- luacheck: globals TestLevels
TestLevels = {}

function TestLevels.testTheyAreWritten()
    local folder = assert(os.getenv("LEVELS"), "LEVELS must name a folder")
    for _, layoutName in ipairs(LAYOUTS) do
        for _, size in ipairs(SIZES) do
            local width, height = table.unpack(size)
            local path = ("%s/%s-%dx%d.map"):format(folder, layoutName, width, height)
            assert(storage.replace(path, mapText(carve(layoutName, width, height))))
        end
    end
end
