-- Codea's classes, vectors, colours, matrices, tweens and JSON.
local lu = require("luaunit")
local sketch = require("sketch")

TestCodeaValues = sketch.suite()

---Each expression's values, as `print` would show them.
local function assertShown(codea, expected)
    for source, shown in pairs(expected) do
        local values = table.pack(assert(codea.load("return " .. source))())
        for index = 1, values.n do
            values[index] = tostring(values[index])
        end
        lu.assertEquals(table.concat(values, " "), shown, source)
    end
end

function TestCodeaValues.testAClassCopiesItsBase()
    local codea = sketch.start([[
        Base = class()
        function Base:__len() return 7 end
        Derived = class(Base)
        function Base:init(x) self.x = x return "dropped" end
        function Base:late() end
        made = Derived(3)
    ]])
    assertShown(codea, {
        ["made.x, #made, made.late, Derived._base == Base"] = "3 7 nil true",
        ["made:is_a(Base), made:is_a(Derived), Base():is_a(Derived)"] = "true true false",
    })
end

function TestCodeaValues.testVectorsColoursAndMatrices()
    assertShown(sketch.start("v = vec2(1) shared = v shared.y = 2 w = vec2(3, 4)"), {
        ["v.y, v[1], type(v), typeof(v), v:unpack()"] = "2.0 1.0 userdata vec2 1.0 2.0",
        ["-(v + w * 2 - 2 * v) / 2"] = "(-2.500000, -3.000000)",
        ["v * w, w // 2"] = "(3.000000, 8.000000) (1.000000, 2.000000)",
        ["v == vec2(1, 2), v == vec3(1, 2), ({ [v] = 1 })[vec2(1, 2)]"] = "true false nil",
        ["w:len(), w:lenSqr(), v:distSqr(w), v:dot(w), v:cross(w)"] = "5.0 25.0 8.0 11.0 -2.0",
        ["w:normalize(), w:rotate90()"] = "(0.600000, 0.800000) (-4.000000, 3.000000)",
        ["w:rotate(math.pi / 2), w:dist(vec2())"] = "(-4.000000, 3.000000) 5.0",
        ["math.deg(vec2(-1, 1):angleBetween(vec2(-1, -1)))"] = "90.0",
        ["vec2():normalize().x == vec2():normalize().x"] = "false",
        ["vec3(1, 0, 0):cross(vec3(0, 1, 0)).z, (vec4(1, 1, 1, 1) * 2):len()"] = "1.0 4.0",
        ["select(2, pcall(vec2, {}))"] = "bad argument #1 to 'vec2' (number expected, got table)",
        ["color(9), color(9, 8), color(300, 2, 1).r"] = "(9, 9, 9, 255) (9, 9, 9, 8) 300",
        ["(color(200) + color(99)).r, color(51) * color(100)"] = "255 (20, 20, 20, 255)",
        ["color(1, 2, 3) == color(1, 2, 3, 255), color(0):mix(color(100), 0.75).r"] = "true 25.0",
        ["color(100, 51):blend(color(200)).g"] = "180.0",
        ["matrix():translate(1, 2, 0):rotate(90, 0, 0, 1) * vec2(1, 0)"] = "(1.000000, 3.000000)",
        ["matrix():scale(2):determinant(), matrix():translate(4, 0, 0):inverse()[13]"] = "8.0 -4.0",
        ["(matrix() + matrix()) / 2 == matrix():transpose(), modelMatrix()[16]"] = "true 1.0",
    })
end

function TestCodeaValues.testJsonGoesBothWays()
    assertShown(sketch.start("loop = {} loop[1] = loop"), {
        ["json.encode({ b = { 1, 2.5, {} }, a = 'x\\n\"' })"] = '{"a":"x\\n\\"","b":[1,2.5,[]]}',
        ["json.encode({ a = true }, { indent = true })"] = '{\n  "a":true\n}',
        ["json.encode(json.decode(' { \"a\" : {} } '))"] = '{"a":{}}',
        ["json.decode('[null, -1e2]')[2], json.decode('null', 1, 'none')"] = "-100.0 none 5",
        [ [[json.decode('"\\u00e9\\ud83d\\ude00\\/"')]] ] = "é😀/ 23",
        ["json.decode('[1, ?]')"] = "nil 5 no valid JSON value at line 1, column 5",
        ["(json.decode(('['):rep(1e6)))"] = "nil",
        ["pcall(json.encode, loop)"] = "false a table holds itself, or is nested over 180 deep",
        ["pcall(json.encode, { a = print }, { keyorder = { 'a' } })"] = "false "
            .. "type 'function' is not supported by JSON.",
        ["pcall(json.encode, vec2())"] = "false type 'vec2' is not supported by JSON.",
    })
end

function TestCodeaValues.testJsonIsNestedOnlySoDeep()
    local codea = sketch.start([[
        function nested(depth) return ("["):rep(depth + 1) .. ("]"):rep(depth + 1) end
        deepest = json.decode(nested(180))
    ]])
    assertShown(codea, {
        ["json.encode(deepest) == nested(180), (pcall(json.encode, { deepest }))"] = "true false",
        ["json.decode(nested(181))"] = "nil 1 the value is nested over 180 deep",
        ["json.decode(('{\"a\":'):rep(1e6))"] = "nil 1 the value is nested over 180 deep",
        ["#json.encode(json.decode('[' .. ('[],'):rep(999) .. '[]]'))"] = "3001",
    })
end

function TestCodeaValues.testJsonKeepsAFieldCalledNAndHasTheProjectsOwnNull()
    local codea = sketch.start([[
        getmetatable(json.null).__tojson = function() return "changed" end
        boxed = setmetatable({}, { __tojson = function(_, state)
            return "[" .. json.encode(1, state) .. "]"
        end })
    ]])
    assertShown(codea, {
        ["json.encode({ n = 3 }), json.encode({ boxed, json.null })"] = '{"n":3} [[1],changed]',
    })
    local json = require("engine.base.json")
    lu.assertEquals(json.line({ json.null }), "[null]")
end

function TestCodeaValues.testOlderLuaStillWorks()
    local codea = sketch.start([[
        function sum(...) return arg.n + arg[1] end
        local goto = "\?\."
        escaped = goto
        function string.shout(text) return text:upper() end
        function peek() return hidden end
        setfenv(peek, { hidden = 5 })
        local function library() module("Old", package.seeall) kept = type(1) end
        library()
    ]] .. "\u{A0}pasted = 1")
    assertShown(codea, {
        ["sum(10, 0), escaped, ('a'):shout(), pasted"] = "12 ?. A 1",
        ["peek(), getfenv(peek).hidden, getfenv(1) == _G, Old.kept, kept"] = "5 5 true number nil",
        ["loadstring('return WIDTH')(), table.maxn({ [9] = 1 }), unpack({ 1, 2 })"] = "64 9 1 2",
        ["math.atan2(0, 1), math.pow(2, 3), math.mod(7, 4), math.frexp(8)"] = "0.0 8.0 3 0.5 4",
        ["math.random(2.5, 2.9), math.random(1.5), math.log10(100), math.tanh(0)"] = "2 1 2.0 0.0",
        ["('%d%% %.1f %x'):format(1.5, 1.5, 255.5), string.rep('a', 2.5)"] = "1% 1.5 ff aa",
        ["math.random(0, math.huge) ~= math.random(0, math.huge)"] = "true",
        ["('abc'):sub(1.5, 2.5), string.char(65.5), table.remove({}, 3)"] = "ab A nil",
        ["bit32.band(6, 3), bit32.lshift(1, 32), bit32.bnot(0), dofile"] = "2 0 4294967295 nil",
        ["MOVING == CHANGED, iwatch == watch, pairs({}) == next"] = "true true true",
    })
end

TestCodeaTweens = sketch.suite()

function TestCodeaTweens.testATweenMovesNumbersTablesAndVectorsAndThenCallsBack()
    local codea = sketch.start([[
        origin = vec2()
        thing = { x = 0, inner = { y = 10 }, pos = origin, shade = color(0) }
        local target = { x = 4, inner = { y = 30 }, pos = vec2(4, 8), shade = color(200) }
        tween(1, thing, target, "quadIn", function(...) told = { thing.x, ... } end, "extra")
    ]])
    local thing = codea.thing
    sketch.frames(1, 0.5)
    lu.assertEquals({ thing.x, thing.inner.y, thing.pos.y, thing.shade.r }, { 1, 15, 2, 50 })
    sketch.frames(30)
    lu.assertEquals({ codea.told, codea.origin.x }, { { 4, "extra" }, 0 })
    lu.assertErrorMsgContains("longer than 0", codea.tween, 0, {}, {})
    lu.assertErrorMsgContains("cannot tween 'x' from a nil", codea.tween, 1, {}, { x = 1 })
    lu.assertErrorMsgContains("tween expected, got nil", codea.tween.stop, nil)
end

function TestCodeaTweens.testEveryEasingRunsFromStartToEnd()
    local easing, count = sketch.start().tween.easing, 0
    for name, ease in pairs(easing) do
        lu.assertAlmostEquals({ ease(0, 5, 10, 2), ease(2, 5, 10, 2) }, { 5, 15 }, 1e-9, name)
        for step = 1, 999 do
            lu.assertAlmostEquals(ease(step, 0, 1, 1000), ease(step + 1, 0, 1, 1000), 0.05, name)
        end
        count = count + 1
    end
    local halfway = { easing.bounceOut(1, 0, 1, 2), easing.backIn(1, 0, 1, 2) }
    lu.assertAlmostEquals({ count, halfway }, { 41, { 0.765625, -0.0876975 } }, 1e-6)
end

function TestCodeaTweens.testLoopsNeverEndAndPathsPassThroughTheirPoints()
    local codea = sketch.start([[
        a, b, c = { x = 0 }, { x = 0 }, { x = 0 }
        tween(1, a, { x = 4 }, { loop = tween.loop.forever }, error)
        tween(1, b, { x = 4 }, { loop = tween.loop.pingpong, easing = tween.easing.linear }, error)
        tween.path(2.5, c, { { x = 0 }, { x = 9 }, { x = 2 } })
    ]])
    sketch.frames(5, 0.25)
    lu.assertEquals({ codea.a.x, codea.b.x, codea.c.x }, { 1, 3, 9 })
    codea.tween.resetAll()
    sketch.frames(1)
    lu.assertEquals({ codea.a.x, codea.b.x, codea.c.x }, { 0, 0, 0 })
end

function TestCodeaTweens.testASequenceGoesOnFromWhereItIsUntilItsHeadIsStopped()
    local codea = sketch.start([[
        a = { x = 0 }
        head = tween.sequence(tween(1, a, { x = 4 }), tween(1, a, { x = 8 }), tween.delay(1, error))
    ]])
    sketch.frames(2, 0.5)
    lu.assertEquals(codea.a.x, 4)
    sketch.frames(1, 0.5)
    codea.tween.stop(codea.head)
    sketch.frames(9, 0.5)
    lu.assertEquals(codea.a.x, 6)
end

function TestCodeaTweens.testWhatAProjectChangesReachesNeitherTheHostNorTheNextRun()
    tween.stopAll()
    sketch.start([[
        getmetatable(vec2()).added, getmetatable(vec2()).len = print, nil
        getmetatable(color()).added, getmetatable(class()).added = print, print
        tween.delay(1, error)
        tween.easing.linear, tween.loop.once, getmetatable(tween).__call = nil, nil, nil
    ]])
    lu.assertEquals({ vec2(3, 4):len(), vec2().added, color(0).added }, { 5 })
    lu.assertFalse(tween.anyRunning())
    tween.stop(tween(1, {}, {}))
    assertShown(sketch.start(), {
        ["vec2(3, 4):len(), vec2().added, color().added"] = "5.0 nil nil",
        ["getmetatable(class()).added, tween(1, {}, {}).time"] = "nil 1",
    })
end

function TestCodeaTweens.testOneThatIsAlreadyDueStillCallsBack()
    local codea = sketch.start([[
        tween.delay(1, tween.stopAll)
        tween.delay(1, function() isCalled = true end)
        tween.delay(2, error)
        local update = tween.update
        updates = 0
        function tween.update(seconds) updates = updates + 1 update(seconds) end
    ]])
    sketch.frames(3, 1)
    lu.assertEquals({ codea.isCalled, codea.updates }, { true, 3 })
end
