local dungeon = require("dungeon")

-- Rooms of several shapes that stand apart, joined by right-angled halls.
local DRAWN_ROOMS = {
    { "##...##", "##...##", ".......", ".......", ".......", "##...##", "##...##" },
    { ".........", ".#.#.#.#.", ".........", ".........", ".#.#.#.#.", "........." },
    { "....####", "....####", "....####", "........", "........", "........" },
    { ".......", ".......", "..###..", "..###..", ".......", "......." },
}

local MARGIN = 2

---@param maker RoomMaker
---@param random Random
---@param width integer
---@param height integer
---@return integer? x
---@return integer y
local function findSpace(maker, random, width, height)
    local x = random:between(MARGIN, maker.width - width - MARGIN)
    local y = random:between(MARGIN, maker.height - height - MARGIN)
    return maker:isRock(x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN) and x
        or nil,
        y
end

---@param maker RoomMaker
---@param random Random
---@return Room?
local function tryRoom(maker, random)
    local shape = random:between(1, 10)
    if shape <= 2 then
        local radius = random:between(2, 4)
        local x, y = findSpace(maker, random, 2 * radius + 1, 2 * radius + 1)
        return x and maker:round(x + radius, y + radius, radius)
    elseif shape <= 5 then
        local rows = random:pick(DRAWN_ROOMS)
        local x, y = findSpace(maker, random, #rows[1], #rows)
        return x and maker:drawn(x, y, rows)
    end
    local width, height = random:between(4, 9), random:between(4, 7)
    local x, y = findSpace(maker, random, width, height)
    return x and maker:rectangle(x, y, width, height)
end

---A run starts in a plain room, with space for a chest and a first lesson.
---@param maker RoomMaker
---@param random Random
local function carveFirstRoom(maker, random)
    local width, height = 9, random:between(5, 6)
    local x, y = findSpace(maker, random, width, height)
    maker:rectangle(assert(x), y, width, height)
end

dungeon.register.layout("halls", {
    name = "The Cellars",
    depths = { 1, 3 },
    theme = "cellar",
    region = "cellar",
    loops = 3,
    doors = 0.55,
    size = function(depth)
        return 36 + math.min(depth, 10), 28
    end,
    build = function(maker, random, depth)
        local rooms, wanted = 0, maker.width * maker.height // 150
        if depth == 1 then
            carveFirstRoom(maker, random)
            rooms = 1
        end
        for _ = 1, 30 * wanted do
            rooms = rooms + (rooms < wanted and tryRoom(maker, random) and 1 or 0)
        end
    end,
})
