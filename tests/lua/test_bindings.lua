-- Holds the language-server definitions and the reference to what is really bound.
local bench = require("bench")
local bindings = require("bindings")
local bundle = require("engine.bundle")
local lu = require("luaunit")
local samples = require("samples")
local spelling = require("engine.base.spelling")
local window = require("engine.window")

TestBindings = { setUp = bench.setUp, tearDown = bench.tearDown }

local REFERENCE = require("support").read("docs/bindings.md")

function TestBindings.testEveryBindingHasADefinitionAndNoMore()
    local defined, bound = {}, {}
    for _, binding in ipairs(bindings.all()) do
        table.insert(defined, (binding.class or binding.module) .. " " .. binding.name)
    end
    local owners = {}
    for _, module in ipairs(spelling.keysOf(package.preload)) do
        owners[module] = require(module)
    end
    for class in pairs(samples.objects) do
        owners[class] = debug.getmetatable(samples.fresh()[class]).__index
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
    for name in REFERENCE:gmatch("\n| `[%a.:]-(%a+)%(") do
        table.insert(listed, name)
    end
    for _, binding in ipairs(bindings.all()) do
        table.insert(defined, binding.name)
    end
    lu.assertEquals(listed, defined)
end

function TestBindings.testDrawingWithNoWindowIsAnError()
    window.close()
    lu.assertErrorMsgContains("no window is open", rect, 0, 0, 1, 1)
end

function TestBindings.testTheBundleIsConfined()
    lu.assertNotNil(bundle.read("scripts/boot.lua"))
    lu.assertNil(bundle.read("scripts/../Makefile"))
    lu.assertNil(bundle.read("Makefile"))
end

function TestBindings.testWithNoDeviceASoundIsSilent()
    lu.assertFalse(samples.fresh().Sound:play())
end

function TestBindings.testAnUndeclaredGlobalIsAnError()
    lu.assertErrorMsgContains("unknown global 'piars'; did you mean 'pairs'?", load("return piars"))
    lu.assertErrorMsgContains("undeclared global 'total'", load("total = 1"))
end
