-- Every command-line option, and how to read it.
local games = require("engine.mods.games")
local lists = require("engine.base.lists")
local spelling = require("engine.base.spelling")

---@class Options: ModChoice
---@field seed? integer
---@field seeds? [integer, integer]
---@field mode? Mode
---@field withCampaign? boolean
---@field zip? string
---@field hero? string
---@field challenge? integer
---@field depth? integer
---@field layout? string
---@field place? string
---@field all? boolean
---@field draft? boolean
---@field json? boolean
---@field text? boolean
---@field headless? boolean
---@field frames? integer
---@field screenshot? string
---@field input? string
---@field dev? boolean
---@field memory? integer
---@field png? string
---@field play? boolean
---@field fights? integer
---@field game? string
---@field against? string[]
---@field html? string
---@field record? string
---@field style? string
---@field noItems? boolean
---@field jobs? integer
---@field verify? boolean
---@field turn? integer
---@field out? string
---@field seconds? integer
---@field trials? integer
---@field first? boolean
---@field test? string
---@field junit? string
---@field only? string
---@field assets? string
---@field size? [integer, integer]
---@field web? string
---@field version? boolean
---@field help? boolean
---@field recording? Recording the one to show
---@field gameBehind? string the one to go back to after it
---@field operands string[]

---@class Option
---@field flag? string how it is written, if that is not its name
---@field help string
---@field value? string what to call its value; without one it is a switch
---@field read? fun(text: string): any nil for a bad value
---@field expects? string

local options = {}

---@param text string?
---@return integer?
local function wholeNumber(text)
    local number = text and text:find("^%d+$") and tonumber(text)
    return math.type(number) == "integer" and number or nil --[[@as integer?]]
end

---@param text string
---@return integer?
local function positiveNumber(text)
    local number = wholeNumber(text)
    return number ~= 0 and number or nil
end

---@param text string
---@return integer?
local function megabytes(text)
    local number = wholeNumber(text)
    return number and number >= 16 and number <= 65536 and number or nil
end

---@param text string
---@return integer?
local function jobCount(text)
    local number = positiveNumber(text)
    return number and number <= 256 and number or nil
end

---@param text string
---@return [integer, integer]?
local function seedRange(text)
    local firstText, lastText = text:match("^(.-)%.%.(.*)$")
    local first, last = wholeNumber(firstText or text), wholeNumber(lastText or text)
    return first and last and first <= last and { first, last } or nil
end

---@param text string
---@return string?
local function mode(text)
    return (text == "story" or text == "iron") and text or nil
end

---@param text string
---@return string?
local function style(text)
    return (text == "tactician" or text == "brawler") and text or nil
end

---@param text string
---@return string?
local function game(text)
    return lists.indexOf(games.names, text) and text
end

---@param text string
---@return [integer, integer]?
local function viewSize(text)
    local widthText, heightText = text:match("^(%d+)[xX](%d+)$")
    local width, height = wholeNumber(widthText) or 0, wholeNumber(heightText) or 0
    local fits = math.min(width, height) >= 64 and math.max(width, height) <= 4096
    return fits and { width, height } or nil
end

local FROM_ZERO, FROM_ONE = "a whole number from 0 to 2^63 - 1", "a whole number from 1 up"

---@type table<string, Option>
local OPTIONS = {
    seed = {
        value = "N",
        read = wholeNumber,
        expects = FROM_ZERO,
        help = "use this seed, in place of a random one",
    },
    seeds = {
        value = "A..B",
        read = seedRange,
        expects = "a seed or a rising range such as 1..20",
        help = "one seed, or a range",
    },
    mode = {
        value = "story|iron",
        read = mode,
        expects = "story or iron",
        help = "after a defeat, wake up (the default) or end the run (compare's default)",
    },
    campaign = {
        value = "NAME",
        help = "which campaign; by default that of the last --mod, or else the shipped one",
    },
    ["with-campaign"] = { flag = "campaign", help = "a small whole game, in place of an addition" },
    zip = { flag = "out", value = "FILE.zip", help = "write it here; by default ID-VERSION.zip" },
    web = { value = "DIR", help = "write a folder that plays it in a browser, for any web server" },
    hero = { value = "NAME", help = "who to play as; `list hero` names them" },
    challenge = {
        value = "N",
        read = wholeNumber,
        expects = "a whole number from 0 up",
        help = "play with the first N challenges; none by default",
    },
    depth = {
        value = "D",
        read = positiveNumber,
        expects = FROM_ONE,
        help = "which level; 1 by default",
    },
    layout = { value = "NAME", help = "use this layout, whatever the depth" },
    place = { value = "NAME", help = "the place to show, on the main way or off it" },
    draft = { help = "show the first attempt, as `check` does, even if it is unsound" },
    all = { help = "try all the shipped content too, as is done with no mod" },
    json = { help = "print one JSON object a line" },
    text = { help = "play in the terminal, one command a line" },
    ["data-dir"] = { value = "DIR", help = "where saves and installed mods are" },
    headless = { help = "run with no window, at a fixed 1/60 s a frame" },
    frames = {
        value = "N",
        read = positiveNumber,
        expects = FROM_ONE,
        help = "stop after this many frames",
    },
    screenshot = { value = "FILE.png", help = "save the last frame" },
    input = { value = "FILE", help = "take keys and touches from a file" },
    mod = { value = "PATH", help = "load this mod, a folder or a zip; may be repeated" },
    dev = { help = "authoring aids: a Lua console, overlays and rewind" },
    memory = {
        value = "MB",
        read = megabytes,
        expects = "16 to 65536",
        help = "the most that scripts may use; 256 by default",
    },
    png = { value = "FILE", help = "draw the levels side by side, up to 64 of them" },
    play = { help = "real fights, with the bot as the hero" },
    fights = {
        value = "N",
        read = positiveNumber,
        expects = FROM_ONE,
        help = "how many; 1000 by default, or 20 with --play",
    },
    game = {
        value = "NAME",
        read = game,
        expects = "dungeon or asteroids",
        help = "for this game: dungeon or asteroids",
    },
    against = { value = "PATH", help = "a mod to compare with, in place of none; may be repeated" },
    html = { value = "FILE", help = "also write a page with plots" },
    record = { value = "DIR", help = "write a recording of each run into this folder" },
    style = {
        value = "NAME",
        read = style,
        expects = "tactician or brawler",
        help = "tactician, the default, uses all that a player can; brawler only fights",
    },
    ["no-items"] = { help = "forbid it to drink, read, throw, buy or choose gear" },
    jobs = {
        value = "N",
        read = jobCount,
        expects = "1 to 256",
        help = "how many to do at once; by default enough for every core",
    },
    verify = { help = "check every turn's hash, with no window" },
    turn = {
        value = "N",
        read = wholeNumber,
        expects = FROM_ZERO,
        help = "open paused at this turn",
    },
    out = { value = "DIR", help = "write a test for each fault into this folder" },
    seconds = {
        value = "N",
        read = positiveNumber,
        expects = FROM_ONE,
        help = "stop after this long; 60 by default",
    },
    trials = {
        value = "N",
        read = positiveNumber,
        expects = FROM_ONE,
        help = "stop after this many; there is then no usual limit of time",
    },
    first = { help = "stop at the first fault" },
    test = { value = "FILE.lua", help = "write the test here" },
    junit = { value = "FILE", help = "also write the results as JUnit XML" },
    only = { value = "TEXT", help = "run only the tests with this in their names" },
    assets = { value = "DIR", help = "your own copies of Codea's art and sound packs" },
    size = {
        value = "WxH",
        read = viewSize,
        expects = "such as 768x1024, with each side 64 to 4096",
        help = "the project's view; 1024x768 by default",
    },
    version = { help = "show which release this is" },
    help = { help = "show this help" },
}

---@param name string
---@return string
local function flagOf(name)
    return "--" .. (OPTIONS[name].flag or name)
end

---@param names string[]
---@return string lines one for each option
function options.describe(names)
    return table.concat(lists.map(names, function(name)
        local option = OPTIONS[name]
        return ("  %-24s%s\n"):format(flagOf(name) .. " " .. (option.value or ""), option.help)
    end))
end

---@param name string
---@param text string?
---@return any value
---@return string? complaint
local function readValue(name, text)
    local option = OPTIONS[name]
    if not option.value then
        return text == nil or nil, flagOf(name) .. " takes no value"
    elseif not text or text == "" then
        return nil, ("%s needs a value: %s"):format(flagOf(name), option.value)
    elseif not option.read then
        return text
    end
    return option.read(text), ("--%s must be %s, not '%s'"):format(name, option.expects, text)
end

---@param words string[]
---@param allowed string[]
---@return Options? options
---@return string? complaint
function options.parse(words, allowed)
    local parsed, rest, flags = { operands = {} }, lists.copy(words), lists.map(allowed, flagOf)
    while #rest > 0 do
        local word = table.remove(rest, 1)
        local flag, equals, text = (word == "-h" and "--help" or word):match(
            "^%-%-?([^=]+)(=?)(.*)$"
        )
        local name = flag and allowed[lists.indexOf(flags, "--" .. flag)]
        if not flag then
            table.insert(parsed.operands, word)
        elseif not name then
            return nil, spelling.unknown("option", word, flags)
        else
            if equals == "" then
                local takesNext = OPTIONS[name].value and rest[1] and not rest[1]:find("^%-%-")
                text = takesNext and table.remove(rest, 1) or nil
            end
            local value, complaint = readValue(name, text)
            if value == nil then
                return nil, complaint
            end
            if name == "mod" then
                parsed.mods = lists.extend(parsed.mods or {}, { value })
            elseif name == "against" then
                parsed.against = lists.extend(parsed.against or {}, { value })
            else
                parsed[name:gsub("%-(%l)", string.upper)] = value
            end
        end
    end
    return parsed
end

return options
