-- Compares a frame with a stored picture. Each word is drawn as a bar of a size that only its
-- length decides, so no font takes part. UPDATE_SCREENS=1 stores the frames instead.
local globals = require("engine.host.globals")
local graphics = require("engine.graphics")
local lu = require("luaunit")
local storage = require("engine.storage")
local support = require("support")
local window = require("engine.window")

local screenshots = { WIDTH = 550, HEIGHT = 350, MOST_STRAYS = 12 }

local LETTER_WIDTH, LINE_HEIGHT = 0.55, 1.2
local STRIDE, TOLERANCE = 2, 48

local function widthOf(words)
    return utf8.len(words) * LETTER_WIDTH * fontSize()
end

local function linesOf(words)
    local lines, wrap = {}, textWrapWidth() > 0 and textWrapWidth() or math.huge
    for paragraph in (words .. "\n"):gmatch("(.-)\n") do
        table.insert(lines, "")
        for word in paragraph:gmatch("%s*%S+") do
            if lines[#lines] ~= "" and widthOf(lines[#lines] .. word) > wrap then
                table.insert(lines, word:match("%S+"))
            else
                lines[#lines] = lines[#lines] .. word
            end
        end
    end
    return lines
end

local function sizeOfBars(words)
    local lines, width = linesOf(tostring(words)), 0
    for _, line in ipairs(lines) do
        width = math.max(width, widthOf(line))
    end
    return width, #lines * LINE_HEIGHT * fontSize()
end

local function drawBars(words, x, y)
    local width, height = sizeOfBars(words)
    local share = ({ [LEFT] = 0, [CENTER] = 0.5, [RIGHT] = 1 })[textAlign()]
    pushStyle()
    noStroke()
    for index, line in ipairs(linesOf(tostring(words))) do
        local left = x - width / 2 + share * (width - widthOf(line))
        local bottom = y + height / 2 - (index * LINE_HEIGHT - 0.3) * fontSize()
        for start, word in line:gmatch("()(%S+)") do
            rect(left + widthOf(line:sub(1, start - 1)), bottom, widthOf(word), 0.6 * fontSize())
        end
    end
    popStyle()
end

---Returns all the words that were drawn, one a line.
local function drawWithBars(draw)
    local drawn, realText, realSize = {}, text, textSize
    globals.textSize = sizeOfBars
    globals.text = function(words, x, y)
        table.insert(drawn, words)
        drawBars(words, x, y)
    end
    local succeeded, problem = pcall(draw)
    globals.text, globals.textSize = realText, realSize
    return succeeded and table.concat(drawn, "\n") or error(problem, 0)
end

local function samplesOf(path)
    local found, image = {}, assert(graphics.newImage(support.read(path)))
    window.beginFrame(false)
    resetStyle()
    local width, height = screenshots.WIDTH, screenshots.HEIGHT
    sprite(image, width / 2, height / 2, width, height)
    for y = 0, screenshots.HEIGHT - 1, STRIDE do
        for x = y // STRIDE % STRIDE, screenshots.WIDTH - 1, STRIDE do
            table.insert(found, { graphics.readPixel(x, y) })
        end
    end
    return found
end

---How many sampled pixels of the frame differ from the stored picture's.
function screenshots.straysFrom(name)
    local path = ("build/screens/%s.png"):format(name)
    assert(storage.makeFolder("build/screens") and window.saveScreenshot(path))
    local actual, strays = samplesOf(path), 0
    for index, want in ipairs(samplesOf(("tests/screens/%s.png"):format(name))) do
        local have = actual[index]
        local gap = math.abs(have[1] - want[1])
            + math.abs(have[2] - want[2])
            + math.abs(have[3] - want[3])
        strays = strays + (gap > TOLERANCE and 1 or 0)
    end
    return strays
end

---Lets the screen settle, and returns its words.
function screenshots.take(driver)
    drawWithBars(function()
        driver:wait(70)
    end)
    return drawWithBars(function()
        driver:wait(1, true)
    end)
end

---The other arguments are words that must be on the screen.
function screenshots.assertShows(driver, name, ...)
    local words = screenshots.take(driver)
    for _, wanted in ipairs({ ... }) do
        lu.assertStrContains(words, wanted)
    end
    if os.getenv("UPDATE_SCREENS") then
        assert(window.saveScreenshot(("tests/screens/%s.png"):format(name)))
    end
    local strays = screenshots.straysFrom(name)
    local complaint = "%d pixels of build/screens/%s.png differ from tests/screens"
    lu.assertTrue(strays <= screenshots.MOST_STRAYS, complaint:format(strays, name))
end

return screenshots
