-- Valid arguments for the bindings. A new native class needs a line in `samples.objects`. A new
-- binding needs one in `samples.arguments` unless plain values of its declared types will do.
-- Paths are relative, so use these only in the scratch folder that bench.lua sets up.
local Space = require("engine.space")
local World = require("engine.world")
local audio = require("engine.audio")
local bindings = require("bindings")
local clock = require("engine.clock")
local graphics = require("engine.graphics")
local paint = require("engine.paint")
local process = require("engine.process")
local random = require("engine.random")
local state = require("engine.state")
local storage = require("engine.storage")

local samples = {}

local SIDE = 4
local SQUARE = '<svg width="8" height="8"><rect width="8" height="8" fill="red"/></svg>'
local Creature = {}

local function traveller()
    return { who = 1, avoids = 2, seenOnly = false, recalled = false }
end

local function chemistry()
    local gas = { spread = 50, settles = 1, fade = 1, opaque = true, blocks = 4, glow = 2 }
    local burning = { agent = 2, target = 1, beside = true, chains = true, makes = { 2, 9 } }
    return { gas, { stirs = true } }, { burning }
end

local function note()
    return { pitch = 440, length = 0.01, wave = "saw", start = 0, slideTo = 220, volume = 0.5 }
end

local function body()
    return { x = 1, y = 2, dx = 3, dy = 4, radius = 5, layers = 1, mask = 3 }
end

local function grey()
    return { r = 99, g = 99, b = 99, a = 255 }
end

---How to make one object of each native class. `given` holds the others, by class.
samples.objects = {
    World = function()
        local world = World.new(SIDE, SIDE)
        for cell = 0, SIDE * SIDE - 1 do
            world:setRoom(cell % SIDE, cell // SIDE, 1)
        end
        world:setPassage(1, 1, 1, 0, false, true)
        world:illuminate(1, 1, 1)
        world:spawn(0, 1, 1)
        world:spawn(2, 3, 0)
        return world
    end,
    Handle = function(given)
        return given.World:spawn(0, 1, 1)
    end,
    DistanceMap = function(given)
        local map = given.World:newDistanceMap()
        map:fill(traveller(), { 3, 3 })
        return map
    end,
    Regions = function(given)
        return given.World:regions(traveller())
    end,
    Random = function()
        return random.stream(1, "sample")
    end,
    FixedClock = function()
        return clock.newFixed(60, 5)
    end,
    Sound = function()
        return audio.newSound({ note() })
    end,
    Voice = function(given)
        return given.Sound:start(2, false, 0)
    end,
    Bitmap = function()
        return paint.newBitmap(SIDE, SIDE, false)
    end,
    Image = function()
        return assert(graphics.newImage(SQUARE))
    end,
    Space = function()
        local space = Space.new(100, 100)
        space:findPairs({ body(), body() }, {})
        return space
    end,
    Job = function()
        return process.start(os.date)
    end,
    Log = function()
        local log = assert(storage.openLog("held.log", false))
        os.remove("held.log") -- so that the next one is not refused
        return log
    end,
}

---@return table given one object of each class, made when it is first asked for
function samples.fresh()
    return setmetatable({}, {
        __index = function(given, class)
            local make = samples.objects[class]
                or error(("add a %s to samples.objects in tests/lua/samples.lua"):format(class))
            given[class] = make(given)
            return given[class]
        end,
    })
end

local function game(given)
    local hero = setmetatable({ handle = given.Handle, name = "Dot" }, Creature)
    return { hero, hero, 0.5, true, world = given.World, dice = given.Random, [given.Handle] = 7 }
end

local function gameArguments(given)
    return { given.World, game(given), { [Creature] = "Creature" } }
end

---Its entities have no handles yet, so listing them allocates.
local function restoredWorld(given)
    return state.decode(state.encode(given.World, { given.World }, {}), {})[1]
end

---Restored likewise, with every layer, and about to react.
local function layeredWorld(given)
    given.World:defineElements(chemistry())
    given.World:setAmount(1, 1, 1, 200)
    given.World:setAmount(2, 1, 2, 5)
    given.World:setGlow(given.World:spawn(2, 2, 1), 2)
    given.World:look(2, 2, 1, 9)
    return restoredWorld(given)
end

local function colorArguments()
    return { 1, 2, 3, 4 }, { grey() }
end

local function textArguments()
    return { "DejaVu Sans", 9, "ab" }
end

local function wav()
    local format = string.pack("<I2I2I4I4I2I2", 1, 1, 8000, 8000, 1, 8)
    local chunks = string.pack("<c8s4c4s4", "WAVEfmt ", format, "data", ("\1\255"):rep(40))
    return string.pack("<c4s4", "RIFF", chunks)
end

local function fileHolding(bytes)
    local file <close> = assert(io.open("sample.txt", "wb"))
    file:write(bytes)
    return "sample.txt"
end

---By binding: a function that returns one or more lists of arguments, `self` included.
samples.arguments = {
    ["audio.newSound"] = function()
        return { { note(), note() } }
    end,
    ["audio.decode"] = function()
        return { wav() }
    end,
    ["audio.measure"] = function()
        return { wav() }
    end,
    ["audio.playMusic"] = function()
        return { wav(), 1 }
    end,
    ["audio.compose"] = function()
        return { { note() }, 1 }
    end,
    ["packing.zip"] = function()
        return { { { name = "a/b.txt", bytes = "ab" } } }
    end,
    ["packing.inflate"] = function()
        return { "\120\156\75\76\2\0\1\38\0\196", 2 }
    end,
    ["Sound:start"] = function(given)
        return { given.Sound, 0.5, true, 0.001 }
    end,
    ["Bitmap:setMatrix"] = function(given)
        return { given.Bitmap, 1, 0, 0, 1, 0, 0, 0 }
    end,
    ["Bitmap:triangles"] = function(given)
        local corners = { 0, 0, 0, 0, 0xff000000, 4, 0, 1, 0, 0x80ffffff, 0, 4, 0, 1, 0xffff0000 }
        return { given.Bitmap, corners, 1, samples.objects.Bitmap() }
    end,
    ["paint.decode"] = function(given)
        return { given.Bitmap:encode() }
    end,
    ["paint.measureText"] = textArguments,
    ["paint.renderText"] = textArguments,
    ["paint.glyphTop"] = function()
        return { "DejaVu Sans", 9, 65 }
    end,
    ["plist.parse"] = function()
        local items = "<string>Main</string><real>0.5</real><integer>2</integer><true/><dict/>"
        return { ("<plist><dict><key>a</key><array>%s</array></dict></plist>"):format(items) }
    end,
    ["bundle.read"] = function()
        return { "scripts/boot.lua" }
    end,
    ["bundle.list"] = function()
        return { "scripts/engine" }
    end,
    ["bundle.kind"] = function()
        return { "scripts/engine" }
    end,
    ["bundle.origin"] = function()
        return { "scripts/engine" }
    end,
    ["bundle.mount"] = function()
        return { ".", "sample" }
    end,
    ["drawing.background"] = colorArguments,
    ["drawing.fill"] = colorArguments,
    ["drawing.stroke"] = colorArguments,
    ["drawing.tint"] = colorArguments,
    ["drawing.font"] = function()
        return { "DejaVu Sans" }, {}
    end,
    ["graphics.newImage"] = function()
        return { SQUARE }
    end,
    ["graphics.drawTiles"] = function(given)
        local image = given.Image
        local tileset = { floors = { image, image }, wall = image, rock = image }
        tileset.thinWallAcross, tileset.thinWallAlong = image, image
        local view = { x = 0, y = 0, cellSize = 4, lightX = 1, lightY = 1 }
        view.near, view.far, view.remembered = grey(), grey(), grey()
        return { given.World, tileset, view }
    end,
    ["graphics.drawGround"] = function(given)
        local image = given.Image
        local tileset = { floors = { image, image }, wall = image, rock = image }
        tileset.thinWallAcross, tileset.thinWallAlong = image, image
        return { given.World, tileset, { x = 0, y = 0, cellSize = 4 } }
    end,
    ["graphics.drawLight"] = function(given)
        local view = { x = 0, y = 0, cellSize = 4, inView = grey(), remembered = grey() }
        view.lamp = { x = 1, y = 1, radius = 3, color = grey() }
        return { given.World, view, { { x = 2, y = 1, radius = 2, color = grey() } } }
    end,
    ["graphics.drawPlan"] = function(given)
        local view = { x = 0, y = 0, cellSize = 4 }
        view.lit, view.wall, view.remembered = grey(), grey(), grey()
        return { given.World, { x = 0, y = 0, width = 16, height = 16 }, view }
    end,
    ["order.keys"] = function(given)
        return { { 1, 2, name = 3, [true] = 4, [given.Handle] = 5 } }
    end,
    ["Random:pick"] = function(given)
        return { given.Random, { 1, 2, 3 } }
    end,
    ["Random:shuffle"] = function(given)
        return { given.Random, { 1, 2, 3 } }
    end,
    ["state.encode"] = gameArguments,
    ["state.hash"] = gameArguments,
    ["state.capture"] = function(given)
        local arguments = gameArguments(given)
        table.insert(arguments, Creature)
        return arguments
    end,
    ["state.decode"] = function(given)
        return { state.encode(table.unpack(gameArguments(given))), {}, true }
    end,
    ["storage.resolve"] = function()
        return { "." }
    end,
    ["storage.makeFolder"] = function()
        return { "outer/inner" }
    end,
    ["storage.list"] = function()
        fileHolding("")
        return { "." }
    end,
    ["storage.fingerprint"] = function()
        return { fileHolding("") }
    end,
    ["storage.read"] = function()
        return { fileHolding(("text "):rep(20)), 100 }
    end,
    ["storage.openLog"] = function()
        os.remove("sample.log")
        return { "sample.log", true }
    end,
    ["watchdog.memoryLimit"] = function()
        return { 256 }
    end,
    ["window.beginFrame"] = function()
        return { false }
    end,
    ["window.wantText"] = function()
        return { false }
    end,
    ["window.keyName"] = function()
        return { "up" }
    end,
    ["DistanceMap:fill"] = function(given)
        local unused = given.World:newDistanceMap()
        return { given.DistanceMap, traveller(), { 0, 0, 3, 3 }, 9, 1, 2 }, {
            unused,
            traveller(),
            { 0, 0 },
        }
    end,
    ["Space:findPairs"] = function()
        return { Space.new(50, 50), { body(), body(), body() }, {} }
    end,
    ["World:resetMap"] = function(given)
        return { given.World, 2, 3 }
    end,
    ["World:residents"] = function(given)
        return { restoredWorld(given), 1, 1 }
    end,
    ["World:residentsWithin"] = function(given)
        return { restoredWorld(given), 0, 0, 3, 3 }
    end,
    ["World:entities"] = function(given)
        return { restoredWorld(given) }
    end,
    ["World:adoptMap"] = function(given)
        return { given.World, layeredWorld(samples.fresh()) }
    end,
    ["World:defineElements"] = function(given)
        return { given.World, chemistry() }
    end,
    ["World:stepElements"] = function(given)
        return { layeredWorld(given) }
    end,
    ["World:look"] = function(given)
        return { given.World, 1, 1, 1, 9, 4 }, { layeredWorld(samples.fresh()), 0, 0, 1, 9 }
    end,
    ["World:noise"] = function(given)
        return { layeredWorld(given), 1, 1, 9, 2 }
    end,
    ["World:near"] = function(given)
        return { layeredWorld(given), 2, 1, 1, 3 }
    end,
    ["World:inView"] = function(given)
        return { layeredWorld(given), 2 }
    end,
    ["World:recalledCells"] = function(given)
        return { layeredWorld(given), 3 }
    end,
    ["World:firstSteps"] = function(given)
        return { given.World, traveller(), { 3, 3 }, 0, 0, { 1, 1 }, { 0, 1, -5, 900 } }
    end,
    ["World:route"] = function(given)
        return { given.World, traveller(), 0, 0, 3, 3 }
    end,
}

local function finish()
    return "finished"
end

local function plainValue(declared, given)
    local name = declared:gsub("%?$", "")
    local admitted = bindings.admitted(declared, samples.objects)
    if samples.objects[name] then
        return given[name]
    elseif name == "Traveller" then
        return traveller()
    elseif admitted.string then
        return name:match('^"(.-)"') or "sample"
    elseif admitted.thread then
        return coroutine.create(finish)
    elseif admitted["function"] then
        return finish
    end
    return admitted.number and 1 or admitted.boolean or {}
end

---@param binding Binding
---@param given table
---@return any[][] lists each a valid list of arguments
function samples.argumentLists(binding, given)
    if samples.arguments[binding.title] then
        return { samples.arguments[binding.title](given) }
    end
    local arguments = {}
    for position, declared in ipairs(binding.types) do
        arguments[position] = plainValue(declared, given)
    end
    return { arguments }
end

---@param binding Binding
---@return function
function samples.functionOf(binding)
    local owner = binding.class and samples.fresh()[binding.class] or require(binding.module)
    return owner[binding.name]
end

return samples
