-- The JSON that commands print.
local json = require("engine.base.json")
local lu = require("luaunit")

TestJson = {}

function TestJson.testObjectsAtAnyDepthFollowOneOrder()
    local record = { a = { a = false, z = json.null }, z = {}, c = ",", b = 'x:"\n' }
    lu.assertEquals(
        json.line(record, { "z", "a" }),
        '{"z": [], "a": {"z": null, "a": false}, "b": "x:\\"\\n", "c": ","}'
    )
end
