-- What SDL2_image 2.6 draws wrongly in an SVG, without a word. Tags are split as it splits them.
local lists = require("engine.base.lists")
local texts = require("engine.base.texts")

---@class SvgFlaw
---@field message string
---@field line integer

---@class SvgReading
---@field flaws SvgFlaw[] the first of each sort
---@field told table<string, true> their messages
---@field line integer
---@field gradients table<string, true> the ids of those defined so far
---@field isInDefs? boolean
---@field hasRoot? boolean
---@field hasUsedClass? boolean
---@field hasStyleSheet? boolean
---@field isInComment? boolean
---@field previous? string the last tag's name

local MOST_FLAWS = 20
local COLOUR_NAMES = {
    "none",
    "black",
    "white",
    "grey",
    "gray",
    "red",
    "green",
    "blue",
    "yellow",
    "cyan",
    "magenta",
}
local NOT_DRAWN = {
    text = "convert it to paths",
    use = "put a copy of the shape in its place",
    image = "use the PNG itself as the sprite",
}
local TEMPLATES = { "clipPath", "mask", "pattern", "marker", "symbol" }
-- Each with the value at which it would do nothing anyway.
local IGNORED = {
    ["clip-path"] = "none",
    filter = "none",
    marker = "none",
    ["marker-start"] = "none",
    ["marker-mid"] = "none",
    ["marker-end"] = "none",
    mask = "none",
    ["mix-blend-mode"] = "normal",
    spreadMethod = "pad",
    ["transform-origin"] = "0 0",
    visibility = "visible",
}

---@param reading SvgReading
---@param message string
local function note(reading, message, ...)
    message = message:format(...)
    if not reading.told[message] and #reading.flaws < MOST_FLAWS then
        reading.told[message] = true
        table.insert(reading.flaws, { message = message, line = reading.line })
    end
end

---@param value string
---@return boolean
local function isKnownColour(value)
    local digits = value:match("^#(%x+)$")
    if digits then
        return #digits == 3 or #digits == 6
    end
    return lists.indexOf(COLOUR_NAMES, value) ~= nil
        or value:find("^rgb%(%s*%d+%s*,%s*%d+%s*,%s*%d+%s*%)$") ~= nil
        or value:find("^rgb%(%s*[%d.]+%%%s*,%s*[%d.]+%%%s*,%s*[%d.]+%%%s*%)$") ~= nil
end

---@param reading SvgReading
---@param value string
---@param opacity string?
local function checkPaint(reading, value, opacity)
    local id, shown = value:match("^url%(#([^)]*)%)"), texts.shortened(value, 40)
    if id and not reading.gradients[id] then
        note(reading, "'%s' is not drawn; it must be a gradient that is defined above this", shown)
    elseif id and (tonumber(opacity) or 1) < 1 then
        note(reading, "the opacity of '%s' is ignored; use stop-opacity", shown)
    elseif not id and value:find("^url") then
        note(reading, "'%s' is not drawn; write url(#id), with no quotes", shown)
    elseif not id and not isKnownColour(value) then
        note(reading, "the colour '%s' is drawn wrongly; write it as #rrggbb", shown)
    end
end

---@param reading SvgReading
---@param properties table<string, string>
local function checkProperties(reading, properties)
    for name, value in pairs(properties) do
        if name == "fill" or name == "stroke" or name == "stop-color" then
            checkPaint(reading, value, properties[name .. "-opacity"])
        elseif IGNORED[name] and value ~= IGNORED[name] then
            note(reading, "'%s' is ignored; draw its effect with plain shapes", name)
        elseif name:find("opacity$") and value:find("%%$") then
            note(reading, "'%s' as a percentage is ignored; write 0 to 1", name)
        end
    end
    local order, isStroked =
        properties["paint-order"] or "", (properties.stroke or "none") ~= "none"
    if isStroked and (order:find("stroke") or math.huge) < (order:find("fill") or math.huge) then
        note(reading, "'paint-order' is ignored; put the outline on a copy behind the shape")
    end
end

---@param declarations string such as "fill: red; stroke: none"
---@param properties table<string, string>
---@return table<string, string> properties with those added
local function withStyle(declarations, properties)
    for name, value in declarations:gmatch("%f[%w-]([%w-]+)%s*:([^;]*)") do
        properties[name] = texts.trim(value)
    end
    return properties
end

---@param reading SvgReading
---@param sheet string what follows <style>, up to the next tag
local function checkStyleSheet(reading, sheet)
    if reading.hasUsedClass then
        note(reading, "<style> is ignored by the shapes above it; move it to the top")
    end
    for selectors, declarations in sheet:gmatch("([^{}]*){?([^{}]*)}?") do
        for selector in selectors:gmatch("[^,]+") do
            if selector:find("%S") and not selector:find("^%s*%.[%w_-]+%s*$") then
                note(reading, "a style is ignored unless its selector is one class, such as .a")
            end
        end
        checkProperties(reading, withStyle(declarations, {}))
    end
end

---Minifiers write an arc's flags with no space after them, which the reader takes for one number.
---@param outline string a path's `d`
---@return boolean
local function hasJoinedFlags(outline)
    for arguments in outline:gmatch("[Aa]([^%a]*)") do
        local count = 0
        for number in arguments:gmatch("%d*%.?%d*") do
            count = count + math.min(#number, 1)
            if #number > 1 and (count % 7 == 4 or count % 7 == 5) then
                return true
            end
        end
    end
    return false
end

---@param root table<string, string>
---@return boolean
local function isOutOfProportion(root)
    local box = {}
    for word in (root.viewBox or ""):gmatch("[^%s,]+") do
        box[#box + 1] = tonumber(word)
    end
    if #box ~= 4 or root.preserveAspectRatio then
        return false
    end
    local function side(written, otherwise)
        return written and not written:find("%%") and tonumber(written:match("^[%d.]*"))
            or otherwise
    end
    local stretch = side(root.width, box[3]) / side(root.height, box[4]) / (box[3] / box[4])
    return math.abs(stretch - 1) > 0.02
end

---@param reading SvgReading
---@param name string
---@param attributes table<string, string>
local function checkElement(reading, name, attributes)
    if NOT_DRAWN[name] then
        note(reading, "<%s> is not drawn; %s", name, NOT_DRAWN[name])
    elseif lists.indexOf(TEMPLATES, name) and not reading.isInDefs then
        note(reading, "what is in <%s> is drawn as an ordinary shape; remove it", name)
    elseif name == "svg" and reading.hasRoot then
        note(reading, "an <svg> inside another is drawn wrongly; use <g>")
    elseif name == "svg" and isOutOfProportion(attributes) then
        note(reading, "it is stretched, as its width and height differ in shape from its viewBox")
    elseif name == "path" and hasJoinedFlags(attributes.d or "") then
        note(reading, "a minified arc is drawn wrongly; put a space after each of its flags")
    elseif name:find("Gradient$") then
        reading.gradients[attributes.id or ""] = true
        if attributes.href and not attributes["xlink:href"] then
            note(reading, "a gradient's 'href' is ignored; write 'xlink:href'")
        end
    end
    if (attributes.class or ""):find("%S%s+%S") and reading.hasStyleSheet then
        note(reading, "several classes on one element are ignored; give it one")
    end
    reading.hasRoot = reading.hasRoot or name == "svg"
    reading.hasUsedClass = reading.hasUsedClass or attributes.class ~= nil
    checkProperties(reading, withStyle(attributes.style or "", attributes))
end

---@param tag string
---@return table<string, string>
local function attributesOf(tag)
    local attributes = {}
    for name, _, value in tag:gmatch("%f[%w:-]([%w:-]+)%s*=%s*([\"'])(.-)%2") do
        attributes[name] = texts.trim(value)
    end
    return attributes
end

---@param reading SvgReading
---@param tag string between its brackets
---@param following string the text after it
local function checkTag(reading, tag, following)
    local name = tag:match("^/?[%w:]*")
    if reading.isInComment and name:find("^%a") then
        note(reading, "a comment ends at its first '>', so this is drawn; remove it")
    elseif tag:find("^!%[CDATA%[") and reading.previous == "style" then
        note(reading, "a style in CDATA is ignored; remove the CDATA marks")
    elseif name == "defs" or name == "/defs" then
        reading.isInDefs = name == "defs" and not tag:find("/$")
    elseif name == "style" then
        reading.hasStyleSheet = true
        checkStyleSheet(reading, following)
    elseif name:find("^%a") then
        checkElement(reading, name, attributesOf(tag))
    end
    local isOpen = reading.isInComment or tag:find("^!%-%-") ~= nil
    reading.isInComment = isOpen and not (tag .. ">" .. following):find("-->", 1, true)
    reading.previous = name
end

---@param source string
---@return SvgFlaw[]
return function(source)
    local reading = { flaws = {}, told = {}, gradients = {}, line = 1 }
    local function pass(text)
        reading.line = reading.line + select(2, text:gsub("\n", ""))
    end
    local text = texts.withNewlines(source)
    pass(text:match("^[^<]*"))
    for tag, following in text:gmatch("<([^>]*)>?([^<]*)") do
        checkTag(reading, tag, following)
        pass(tag .. following)
    end
    return reading.flaws
end
