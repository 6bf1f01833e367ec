local bundle = require("engine.bundle")
local folders = require("engine.base.folders")
local lu = require("luaunit")
local svgFlaws = require("engine.mods.svgFlaws")

TestSvgFlaws = {}

local GRADIENT = '<linearGradient id="g"><stop stop-color="red"/></linearGradient>'

local function flawsIn(body)
    return svgFlaws('<?xml version="1.0"?>\n<svg viewBox="0 0 64 64">\n' .. body .. "</svg>")
end

function TestSvgFlaws.testEachIsNamedOnceWithItsLine()
    for body, mention in pairs({
        ['<rect fill="orange"/><rect fill="orange"/>'] = "'orange'",
        ["<rect stroke='Red'/>"] = "'Red'",
        ['<rect style="stroke: none; fill: rgba(1,2,3,.5)"/>'] = "'rgba(1,2,3,.5)'",
        ['<stop stop-color="hsl(30,100%,50%)"/>'] = "'hsl(30,100%,50%)'",
        ['<rect fill="#ff880080"/>'] = "'#ff880080'",
        ['<rect fill="rgb(255 128 0)"/>'] = "'rgb(255 128 0)'",
        ["<style>.a { fill: currentColor }</style>"] = "'currentColor'",
        ['<rect fill="url(#g)"/>' .. GRADIENT] = "defined above",
        [GRADIENT .. "<rect fill=\"url('#g')\"/>"] = "no quotes",
        [GRADIENT .. '<rect fill="url(#g)" fill-opacity=".5"/>'] = "stop-opacity",
        [GRADIENT .. '<radialGradient href="#g"/>'] = "xlink:href",
        ['<linearGradient spreadMethod="repeat"/>'] = "'spreadMethod'",
        ["<defs/><clipPath><rect/></clipPath>"] = "<clipPath>",
        ['<defs><mask id="m"/></defs><rect mask="url(#m)"/>'] = "'mask'",
        ['<g filter="url(#f)"/>'] = "'filter'",
        ['<rect visibility="hidden"/>'] = "'visibility'",
        ['<rect opacity="50%"/>'] = "percentage",
        ['<rect stroke="red" paint-order="stroke"/>'] = "'paint-order'",
        ["<text>A</text>"] = "<text>",
        ["<use/>"] = "<use>",
        ["<image/>"] = "<image>",
        ["<svg></svg>"] = "inside another",
        ["<style>rect { fill: red }</style>"] = "one class",
        ["<style><![CDATA[.a { fill: red }]]></style>"] = "CDATA",
        ['<rect class="a"/><style>.a { fill: red }</style>'] = "move it to the top",
        ['<style>.a { fill: red }</style><rect class="a b"/>'] = "several classes",
        ["<!-- <rect/><rect/> -->"] = "comment",
        ['<path d="M2 32a30 30 0 1060 0z"/>'] = "minified arc",
    }) do
        local flaws = flawsIn(body)
        lu.assertEquals({ #flaws, (flaws[1] or {}).line }, { 1, 3 }, body)
        lu.assertStrContains(flaws[1].message, mention)
    end
    local stretched = svgFlaws('<svg width="32" viewBox="0 0 64 64"></svg>')
    lu.assertStrContains(stretched[1].message, "stretched")
end

function TestSvgFlaws.testWhatIsDrawnRightlyPasses()
    for _, body in ipairs({
        '<rect fill="#F80" stroke="rgb(100%, 50.5%, 0%)" style="fill: cyan ; filter:none"/>',
        GRADIENT .. '<radialGradient id="h" xlink:href="#g"/><rect fill="url(#h)"/>',
        '<style>\n.a, .b {\n  fill: #f00;\n}\n</style><rect class="b"/>',
        "<defs><clipPath><rect/></clipPath></defs><!-- <text/> --><rect/>",
        '<rect stroke="red" paint-order="markers fill stroke"/>',
        '<path d="M2 32a30 30 0 1 0 60 0 30.5.5 0 0 0-60 0z"/>',
    }) do
        lu.assertEquals(flawsIn(body), {}, body)
    end
end

function TestSvgFlaws.testOurOwnArtHasNone()
    local count = 0
    for _, path in ipairs(folders.filesBelow("assets")) do
        if folders.extension(path) == "svg" then
            count = count + 1
            lu.assertEquals(svgFlaws(bundle.read(path)), {}, path)
        end
    end
    lu.assertTrue(count > 100)
end
