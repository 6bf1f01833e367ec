-- What content can reach on a level, and on its tiles, rooms and connections.
local Connection = require("games.dungeon.rules.Connection")
local Dungeon = require("games.dungeon.rules.Dungeon")
local Reach = require("games.dungeon.rules.Reach")
local Room = require("games.dungeon.rules.Room")
local RoomMaker = require("games.dungeon.rules.layout.RoomMaker")
local Tile = require("games.dungeon.rules.Tile")
local common = require("games.dungeon.api.objects.common")
local facade = require("engine.mods.facade")
local places = require("games.dungeon.rules.layout.places")
local types = require("engine.mods.fieldTypes")
local ways = require("games.dungeon.rules.ways")

local declare, optional, EACH = facade.declare, types.optional, facade.showEach
local sinceApi2 = common.sinceApi2
local DATA, RANDOM, WORDS, COUNT = types.data, types.random, types.words, types.whole(0)
local FIXED, TEXT = types.readOnly, types.any("string")
local ENTITY, LEVEL, PLACE, PLAYER = common.ENTITY, common.LEVEL, common.PLACE, common.PLAYER
local RUN, TILE = common.RUN, common.TILE

declare(Dungeon, {
    since = sinceApi2("place danger label"),
    fields = {
        run = RUN,
        depth = types.whole(1),
        rooms = types.collection("rooms", types.object(Room, "a room")),
        start = optional(TILE),
        exit = optional(TILE),
        random = RANDOM,
    },
    methods = {
        tile = { DATA, DATA },
        floor = { gives = EACH },
        definition = {},
        place = {},
        danger = {},
        label = function(level, destination)
            local region, promise = places.label(level, destination)
            return promise and ("%s: %s"):format(region, promise) or region
        end,
        spawn = function(level, kind, tile, fields)
            return level:spawn(kind, TILE.take(tile, "spawn"), fields)
        end,
        entities = { DATA, gives = EACH },
        connect = function(level, from, to, kind)
            return level:connect(TILE.take(from, "connect"), TILE.take(to, "connect"), kind)
        end,
        passages = { gives = EACH },
        passageBetween = { PLACE, PLACE },
        itemFor = { types.object(Connection, "a connection") },
        reach = { TILE },
        hasRoute = { PLACE, PLACE },
        freeTileNear = { TILE },
        reveal = {},
    },
})

declare(Reach, { methods = { steps = { PLACE, isPlain = true }, tiles = { DATA, gives = EACH } } })

declare(Tile, {
    since = sinceApi2(
        "elements shownElements amountOf pour clear isGlowing sees noise creaturesWithin passages"
    ),
    fields = { x = FIXED, y = FIXED, level = LEVEL },
    methods = {
        room = {},
        isFloor = {},
        isEmpty = {},
        isLit = {},
        isSeen = {},
        neighbor = { DATA },
        neighbors = { gives = EACH },
        offset = { DATA, DATA },
        rangeTo = { PLACE, isPlain = true },
        directionTo = { PLACE },
        connectionTo = { TILE },
        passages = { gives = EACH },
        ray = { DATA, DATA, gives = EACH },
        spread = { DATA, gives = EACH },
        isHazard = function(tile, player)
            return player and ways.isHazard(tile, PLAYER.take(player, "isHazard"))
                or not player and tile:isHazard()
        end,
        contents = { gives = EACH },
        find = { DATA },
        moveEntity = { ENTITY },
        elements = {},
        shownElements = {},
        amountOf = { DATA, isPlain = true },
        pour = { DATA, DATA },
        clear = { DATA },
        isGlowing = {},
        creaturesWithin = { DATA, gives = EACH },
        sees = { TILE },
        noise = { DATA, optional(ENTITY) },
    },
})

declare(Room, {
    fields = {
        name = TEXT,
        size = COUNT,
        left = COUNT,
        bottom = COUNT,
        right = COUNT,
        top = COUNT,
        isVault = DATA,
    },
    methods = { tiles = { gives = EACH }, center = {} },
})

---@param name string
---@return function method whose arguments are all plain data
local function carving(name)
    return function(maker, ...)
        return maker[name](maker, ...)
    end
end

declare(RoomMaker, {
    fields = { width = COUNT, height = COUNT },
    methods = {
        rectangle = carving("rectangle"),
        round = carving("round"),
        cave = carving("cave"),
        drawn = carving("drawn"),
        cells = carving("cells"),
        isRock = carving("isRock"),
    },
})

declare(Connection, {
    since = sinceApi2("isSelfContained shut"),
    beforeWrite = function(connection)
        connection.from.level:willChange(connection)
    end,
    fields = {
        from = TILE,
        to = TILE,
        name = WORDS,
        description = WORDS,
        glyph = DATA,
        needs = DATA,
        spends = DATA,
        oneWay = DATA,
        isOpen = DATA,
        isFound = DATA,
    },
    hooks = {
        "id",
        "init",
        "allows",
        "cross",
        "isClear",
        "isHidden",
        "sprite",
        "facing",
        "open",
        "shut",
        "isSelfContained",
    },
})
