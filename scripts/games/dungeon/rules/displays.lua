-- What content adds to the screen, as words and numbers. Content only declares it.
local campaign = require("games.dungeon.rules.campaign")
local registry = require("games.dungeon.rules.registry")
local texts = require("engine.base.texts")

---@class Reading
---@field meter MeterDefinition
---@field words string
---@field share? number 0 to 1, if it is a gauge

---@class PageEntry
---@field title string
---@field details string
---@field sprite? string a full name
---@field aside string

local displays = {}

local LONGEST_LINE, LONGEST_TEXT, MOST_ENTRIES = 60, 1000, 500

---@param value any
---@return boolean
local function isFinite(value)
    return type(value) == "number" and math.abs(value) < math.huge
end

---@param run GameRunner
---@param meter MeterDefinition
---@return Reading? reading nil while it is not shown
function displays.read(run, meter)
    local amount, most = meter.read(run)
    if not amount then
        return nil
    elseif most == nil and (type(amount) == "string" or isFinite(amount)) then
        local words = texts.shortened(campaign.words(tostring(amount)), LONGEST_LINE)
        return { meter = meter, words = words }
    elseif not (isFinite(amount) and isFinite(most)) then
        local complaint = "meter '%s': `read` must return two numbers, or words, or nil"
        error(complaint:format(meter.id), 0)
    end
    local share = most > 0 and math.max(0, math.min(1, amount / most)) or 0
    return { meter = meter, words = ("%.0f / %.0f"):format(amount, most), share = share }
end

---@param run GameRunner
---@return Reading[] readings of the meters that are showing
function displays.readings(run)
    local readings = {}
    for _, entry in ipairs(campaign.repertory():inForce("meter")) do
        readings[#readings + 1] = displays.read(run, entry.value)
    end
    return readings
end

---@param given any
---@param page Entry
---@return PageEntry
local function entryOf(given, page)
    if type(given) ~= "table" or type(given.title) ~= "string" then
        error(("page '%s': each entry must be a table with a title"):format(page.id), 0)
    end
    local function words(text, most)
        return texts.shortened(campaign.words(tostring(text or "")), most)
    end
    local sprite = given.sprite and registry:resolve("sprite", given.sprite, page.mod)
    return {
        title = words(given.title, LONGEST_LINE),
        details = words(given.text, LONGEST_TEXT),
        aside = words(given.aside, LONGEST_LINE),
        sprite = given.sprite and (sprite or error(registry:unknown("sprite", given.sprite), 0)).id,
    }
end

---@param run GameRunner
---@param page PageDefinition
---@return PageEntry[]
function displays.entriesOn(run, page)
    local given, owner, entries = page.entries(run), assert(registry:entry("page", page.id)), {}
    if type(given) ~= "table" then
        error(("page '%s': `entries` must return a list"):format(page.id), 0)
    end
    for index = 1, math.min(#given, MOST_ENTRIES) do
        entries[index] = entryOf(given[index], owner)
    end
    return entries
end

return displays
