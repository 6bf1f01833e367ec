-- `undercroft list`: all the content that is registered.
local Reloader = require("engine.host.Reloader")
local console = require("engine.base.console")
local frozen = require("engine.base.frozen")
local games = require("engine.mods.games")
local json = require("engine.base.json")
local lists = require("engine.base.lists")
local spelling = require("engine.base.spelling")
local texts = require("engine.base.texts")

---@class Listing
---@field kind string
---@field name string in full
---@field mod? string none for shipped content
---@field title? string
---@field description? string
---@field tags string[]
---@field depths? [integer, integer]

local FIELDS = { "kind", "name", "mod", "title", "description", "tags", "depths" }
local HEADINGS = { "KIND", "NAME", "MOD", "TITLE", "DEPTHS", "TAGS", "DESCRIPTION" }

---@param entry Entry
---@param library Library
---@return Listing
local function listingOf(entry, library)
    local members = frozen.thaw(entry.members)
    local function wordsOf(text)
        return type(text) == "string" and text ~= "" and library:words(text, entry) or nil
    end
    return {
        kind = entry.kind,
        name = entry.id,
        mod = entry.id:match("^(.*):"),
        title = wordsOf(members.name),
        description = wordsOf(members.description or members.help),
        tags = members.tags or {},
        depths = members.depths,
    }
end

---@param listing Listing
---@return string[] cells
local function rowOf(listing)
    local depths = listing.depths and table.concat(listing.depths, "-") or ""
    local cells = { listing.kind, listing.name, listing.mod or "", listing.title or "", depths }
    lists.extend(cells, { table.concat(listing.tags, " "), listing.description or "" })
    return lists.map(cells, function(cell)
        return (cell:gsub("%c", " "))
    end)
end

---@param cell string
---@return integer
local function widthOf(cell)
    return utf8.len(cell) or #cell
end

---A column that no row has anything in is left out.
---@param listings Listing[]
local function printTable(listings)
    local rows, widths = lists.map(listings, rowOf), {}
    for _, row in ipairs(rows) do
        for column, cell in ipairs(row) do
            local width = math.max(widthOf(cell), #HEADINGS[column], widths[column] or 0)
            widths[column] = cell ~= "" and width or widths[column]
        end
    end
    for _, row in ipairs(#rows > 0 and lists.extend({ HEADINGS }, rows) or {}) do
        local padded = {}
        for column, width in pairs(widths) do
            table.insert(padded, row[column] .. (" "):rep(width - widthOf(row[column])))
        end
        console.write(texts.trim(table.concat(padded, "  ")), "\n")
    end
end

---@param listings Listing[]
local function printJson(listings)
    for _, listing in ipairs(listings) do
        local record = {}
        for _, name in ipairs(FIELDS) do
            record[name] = listing[name] or json.null
        end
        console.write(json.line(record, FIELDS), "\n")
    end
end

---@param options Options
return function(options)
    local wanted, listings, kinds = options.operands[1], {}, {}
    if options.operands[2] then
        console.misuse("give at most one kind")
    end
    for _, game in ipairs(options.game and { options.game } or games.names) do
        local reloader = Reloader(game, options)
        local library = reloader.rules.library
        reloader:reportFaults()
        for _, kind in ipairs(library.registry:kindNames()) do
            local family = library.registry:familyOf(kind)
            local isWanted = not wanted or wanted == kind or wanted == family
            lists.extend(kinds, { kind, family })
            for _, entry in ipairs(isWanted and library.registry:entriesOf(kind) or {}) do
                table.insert(listings, listingOf(entry, library))
            end
        end
    end
    if wanted and not lists.indexOf(kinds, wanted) then
        console.misuse(spelling.unknown("kind of content", wanted, kinds))
    end
    local printAll = options.json and printJson or printTable
    printAll(listings)
end
