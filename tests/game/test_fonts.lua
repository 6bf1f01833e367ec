-- Fonts as other systems have them, in a fontconfig set-up of the test's own.
local lu = require("luaunit")
local shell = require("shell")

TestFonts = { setUp = shell.setUp, tearDown = shell.tearDown }

local HEADER_SIZE, RECORD_SIZE = 12, 16

local function fontFile(pattern)
    local pipe <close> = assert(io.popen("fc-match --format=%{file} " .. shell.quote(pattern)))
    return shell.read(pipe:read("a"))
end

---A TrueType font, with the offsets of its tables moved by so many bytes.
local function shifted(font, by)
    local parts, count = { font:sub(1, HEADER_SIZE) }, string.unpack(">I2", font, 5)
    for index = 0, count - 1 do
        local name, offset, size =
            string.unpack(">c8I4I4", font, HEADER_SIZE + RECORD_SIZE * index + 1)
        table.insert(parts, string.pack(">c8I4I4", name, offset + by, size))
    end
    return table.concat(parts) .. font:sub(HEADER_SIZE + RECORD_SIZE * count + 1)
end

local function collectionOf(first, second)
    local start = string.packsize(">c4I4I4I4I4")
    first = first .. ("\0"):rep(-#first % 4)
    local header = string.pack(">c4I4I4I4I4", "ttcf", 0x10000, 2, start, start + #first)
    return header .. shifted(first, start) .. shifted(second, start + #first)
end

local PRELUDE = [[
local graphics, lu = require("engine.graphics"), require("luaunit")
local paint, window = require("engine.paint"), require("engine.window")

local function picture(...)
    assert(window.openHeadless(120, 60))
    background(0) fill(255) fontSize(30) textMode(CORNER)
    local pen, pixels, pieces = 0, {}, { ... }
    for index = 1, #pieces, 2 do
        font(pieces[index])
        text(pieces[index + 1], pen, 10)
        pen = pen + textSize(pieces[index + 1])
    end
    for index = 0, 120 * 60 - 1 do
        pixels[index + 1] = graphics.readPixel(index %% 120, index // 120)
    end
    return table.concat(pixels, " ")
end

function testInner()
    assert(window.openHeadless(1, 1))
    %s
end
]]

---Runs a test's body with only DejaVu Sans and DejaVu Sans Mono, both in one file.
local function assertHoldsWithACollection(body)
    local both = collectionOf(fontFile("DejaVu Sans"), fontFile("DejaVu Sans Mono"))
    local setUp = "<fontconfig><dir>%s</dir><cachedir>%s/cache</cachedir></fontconfig>"
    shell.write(shell.folder .. "/both.ttc", both)
    shell.write(shell.folder .. "/fonts.conf", setUp:format(shell.folder, shell.folder))
    shell.write(shell.folder .. "/test_inner.lua", PRELUDE:format(body))
    local status, output, errors =
        shell.run("test test_inner.lua", nil, 'FONTCONFIG_FILE="$PWD/fonts.conf"')
    lu.assertEquals(status, 0, output .. errors)
end

function TestFonts.testEachFontOfACollectionCanBeHad()
    assertHoldsWithACollection([[
        font("DejaVu Sans")
        lu.assertTrue(textSize("iiii") < textSize("nnnn"))
        font("DejaVu Sans Mono")
        lu.assertEquals(textSize("iiii"), (textSize("nnnn")))
    ]])
end

function TestFonts.testAMissingCharacterComesFromAFontThatHasIt()
    assertHoldsWithACollection([[
        local MONO, SANS, ALEF = "DejaVu Sans Mono", "DejaVu Sans", "\u{5D0}"
        lu.assertNil(paint.glyphTop(MONO, 30, utf8.codepoint(ALEF)))
        local byHand = picture(MONO, "i", SANS, ALEF, MONO, "i")
        lu.assertTrue(picture(MONO, "i" .. ALEF .. "i") == byHand)
    ]])
end

function TestFonts.testWhatNoFontHasIsStillShown()
    assertHoldsWithACollection([[
        for _, words in ipairs({ "\u{5B57}", "\xff", "\xe5\xad" }) do
            lu.assertTrue(picture("DejaVu Sans", words) ~= picture())
        end
    ]])
end

function TestFonts.testChineseWrapsWithoutSpaces()
    assertHoldsWithACollection([[
        textWrapWidth(100)
        lu.assertTrue(textSize(("\u{5B57}"):rep(30)) <= 100)
    ]])
end
