local dungeon = require("dungeon")

-- Clusters of chambers that share thin walls, joined by stairways that wend diagonally.
local ELBOW_ROOM = 5

---@param maker RoomMaker
---@param random Random
---@param beside Room
---@return Room?
local function tryAnnex(maker, random, beside)
    local width, height = random:between(3, 7), random:between(3, 6)
    local x = random:between(beside.left - width + 2, beside.right - 1)
    local y = random:between(beside.bottom - height + 2, beside.top - 1)
    if random:chance(0.5) then
        x = random:pick({ beside.left - width, beside.right + 1 })
    else
        y = random:pick({ beside.bottom - height, beside.top + 1 })
    end
    local offBorder = x > 0 and y > 0 and x + width < maker.width and y + height < maker.height
    return offBorder
            and maker:isRock(x, y, width, height)
            and maker:rectangle(x, y, width, height, "chamber")
        or nil
end

---@param maker RoomMaker
---@param random Random
---@param x integer
---@param y integer
local function growSuite(maker, random, x, y)
    ---@type Room[]
    local rooms = { maker:rectangle(x, y, random:between(5, 7), random:between(4, 6), "chamber") }
    local wanted = random:between(4, 5)
    for _ = 1, 10 * wanted do
        rooms[#rooms + 1] = #rooms < wanted and tryAnnex(maker, random, random:pick(rooms)) or nil
    end
end

dungeon.register.layout("suites", {
    name = "The Royal Crypts",
    depths = { 7, 9 },
    theme = "crypt",
    region = "crypt",
    turning = 0.7,
    loops = 3,
    openness = 0.85,
    doors = 0.6,
    size = function(depth)
        return 38 + math.min(depth, 10), 34
    end,
    build = function(maker, random)
        local suites, wanted, side = 0, maker.width * maker.height // 460, 7 + 2 * ELBOW_ROOM
        for _ = 1, 60 * wanted do
            local x, y =
                random:between(0, maker.width - side), random:between(0, maker.height - side)
            if suites < wanted and maker:isRock(x, y, side, side) then
                growSuite(maker, random, x + ELBOW_ROOM, y + ELBOW_ROOM)
                suites = suites + 1
            end
        end
    end,
})
