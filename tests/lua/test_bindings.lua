-- Holds the language-server definitions to what is really bound, and tries bad arguments.
local World = require("engine.world")
local audio = require("engine.audio")
local bundle = require("engine.bundle")
local folders = require("lib.folders")
local graphics = require("engine.graphics")
local lu = require("luaunit")
local random = require("engine.random")
local spelling = require("lib.spelling")
local window = require("engine.window")

TestBindings = {}

local function samples()
    local world = World.new(3, 3)
    world:setRoom(1, 1, 1)
    local path = os.tmpname()
    local log = require("engine.storage").openLog(path, false)
    os.remove(path)
    return {
        World = world,
        Handle = world:spawn(0, 1, 1),
        DistanceMap = world:newDistanceMap(),
        Regions = world:regions({}),
        Random = random.stream(1, "sample"),
        FixedClock = require("engine.clock").newFixed(60, 5),
        Sound = audio.newSound({ { pitch = 440, length = 0.01 } }),
        Image = graphics.newImage(bundle.read("assets/ui/heart.svg")),
        Log = log,
    }
end

---Each definition: its owner's name, its own, the real function and its parameters' types.
local function definitions()
    local found, objects = {}, samples()
    for _, path in ipairs(folders.filesBelow("scripts/types/engine")) do
        local module = "engine." .. path:match("(%a+)%.lua$")
        for comments, fullName in bundle.read(path):gmatch("(.-)\nfunction ([%w.:]+)%(") do
            local class, name = fullName:match("^(%a+):"), fullName:match("%w+$")
            local owner, types = class and objects[class] or require(module), { class }
            for optional, type in comments:gmatch("@param %w+(%??) (%S+)") do
                table.insert(types, type .. optional)
            end
            table.insert(
                found,
                { owner = class or module, name = name, call = owner[name], types = types }
            )
        end
    end
    return found, objects
end

function TestBindings.testEveryBindingHasADefinitionAndNoMore()
    local found, objects = definitions()
    local defined, bound = {}, {}
    for _, definition in ipairs(found) do
        table.insert(defined, definition.owner .. " " .. definition.name)
    end
    local owners = {}
    for _, module in ipairs(spelling.keysOf(package.preload)) do
        owners[module] = require(module)
    end
    for class, object in pairs(objects) do
        owners[class] = debug.getmetatable(object).__index
    end
    for owner, members in pairs(owners) do
        for name in pairs(members) do
            table.insert(bound, owner .. " " .. name)
        end
    end
    table.sort(defined)
    table.sort(bound)
    lu.assertEquals(defined, bound)
end

function TestBindings.testTheReferenceListsEveryBinding()
    local listed, defined = {}, {}
    for name in require("support").read("docs/bindings.md"):gmatch("\n| `[%a.:]-(%a+)%(") do
        table.insert(listed, name)
    end
    for _, definition in ipairs((definitions())) do
        table.insert(defined, definition.name)
    end
    lu.assertEquals(listed, defined)
end

local function plausible(type, objects)
    local simple = { integer = 1, number = 1, boolean = true, string = "no such name" }
    local name = type:match("^%a*")
    return objects[name] or (not type:find("%[%]") and simple[name]) or {}
end

function TestBindings.testEveryArgumentIsChecked()
    window.openHeadless(8, 8)
    local found, objects = definitions()
    local wrong, checked = coroutine.create(print), 0
    for _, definition in ipairs(found) do
        for position, type in ipairs(definition.types) do
            local bads = { type == "thread" and 1 or wrong }
            if type:find("^number") or type:find("^integer%??$") then
                bads = { wrong, 0 / 0, math.huge, 1e300 }
            end
            for _, bad in ipairs(bads) do
                local arguments = {}
                for index, other in ipairs(definition.types) do
                    arguments[index] = index == position and bad
                        or plausible(other:gsub("^color|", ""), objects)
                end
                local succeeded = pcall(definition.call, table.unpack(arguments))
                lu.assertFalse(
                    succeeded,
                    ("%s took %s as argument %d"):format(definition.name, bad, position)
                )
                checked = checked + 1
            end
        end
    end
    lu.assertTrue(checked > 400)
end

function TestBindings.testDrawingWithNoWindowIsAnError()
    window.close()
    lu.assertErrorMsgContains("no window is open", rect, 0, 0, 1, 1)
end

function TestBindings.testTheBundleIsConfined()
    lu.assertNotNil(bundle.read("scripts/host/boot.lua"))
    lu.assertNil(bundle.read("scripts/../Makefile"))
    lu.assertNil(bundle.read("Makefile"))
end

function TestBindings.testWithNoDeviceASoundIsSilent()
    lu.assertFalse(samples().Sound:play())
end

function TestBindings.testAnUndeclaredGlobalIsAnError()
    lu.assertErrorMsgContains("unknown global 'piars'; did you mean 'pairs'?", load("return piars"))
    lu.assertErrorMsgContains("undeclared global 'total'", load("total = 1"))
end
