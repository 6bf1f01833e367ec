-- Runs small Codea projects in this process, in a scratch folder.
local Project = require("codea.project.Project")
local ProjectRun = require("codea.ProjectRun")
local console = require("engine.base.console")
local lu = require("luaunit")
local storage = require("engine.storage")
local support = require("support")
local window = require("engine.window")

local sketch = {}

local SIDE = 64
local stringMethods, note = debug.getmetatable("").__index, console.note

function sketch.setUp()
    sketch.folder, sketch.notes, sketch.run = os.tmpname(), {}, nil
    os.remove(sketch.folder)
    console.note = function(text)
        table.insert(sketch.notes, (text:gsub(sketch.folder .. "/", "")))
    end
    assert(window.openHeadless(1, 1))
end

function sketch.tearDown()
    if sketch.run then
        sketch.run:finish()
    end
    debug.getmetatable("").__index, console.note = stringMethods, note
    window.close()
    os.execute("rm -rf " .. sketch.folder)
end

function sketch.suite()
    return { setUp = sketch.setUp, tearDown = sketch.tearDown }
end

function sketch.write(files)
    for name, bytes in pairs(files) do
        local path = sketch.folder .. "/" .. name
        assert(storage.makeFolder(path:match("^(.*)/")))
        support.write(path, bytes)
    end
end

---An Info.plist that lists tabs, and perhaps dependencies.
function sketch.plist(tabs, dependencies)
    local function array(key, names)
        local items = names:gsub("[^,]+", "<string>%0</string>"):gsub(",", "")
        return ("<key>%s</key><array>%s</array>"):format(key, items)
    end
    local arrays = array("Buffer Order", tabs) .. array("Dependencies", dependencies or "")
    return ('<?xml version="1.0"?>\n<plist version="1.0"><dict>%s</dict></plist>\n'):format(arrays)
end

---Returns the project's globals, and the text of any fault in starting it.
function sketch.open(path, options)
    if sketch.run then
        sketch.run:finish()
    end
    local all = { headless = true, size = { SIDE, SIDE }, dataDir = sketch.folder .. "/data" }
    for name, value in pairs(options or {}) do
        all[name] = value
    end
    sketch.run = ProjectRun(Project.open(sketch.folder .. "/" .. path), all)
    local fault = sketch.run:start()
    return sketch.run.globals, fault and (tostring(fault):gsub(sketch.folder .. "/", ""))
end

---Starts a project of one tab, and returns its globals.
function sketch.start(source, options)
    sketch.write({ ["Game/Main.lua"] = source or "" })
    local globals, fault = sketch.open("Game", options)
    lu.assertNil(fault)
    return globals
end

function sketch.faultOf(source)
    sketch.write({ ["Game/Main.lua"] = source })
    return (select(2, sketch.open("Game")))
end

function sketch.frames(count, seconds)
    for _ = 1, count do
        sketch.run.api.frame(seconds or 1 / 60)
    end
end

---The screen's pixel, as 0xRRGGBB.
function sketch.pixel(x, y)
    return sketch.run.api.screen.bitmap:get(x, y) & 0xffffff
end

---The left, bottom, right and top of all on the screen that is not black.
function sketch.inked()
    local left, bottom, right, top = SIDE, SIDE, 0, 0
    for y = 0, SIDE - 1 do
        for x = 0, SIDE - 1 do
            if sketch.pixel(x, y) ~= 0 then
                left, bottom = math.min(left, x), math.min(bottom, y)
                right, top = math.max(right, x + 1), math.max(top, y + 1)
            end
        end
    end
    return right > 0 and { left, bottom, right, top } or {}
end

---A PNG of one colour.
function sketch.png(width, height, color)
    local bitmap = require("engine.paint").newBitmap(width, height, false)
    bitmap:flood(color)
    return bitmap:encode()
end

return sketch
