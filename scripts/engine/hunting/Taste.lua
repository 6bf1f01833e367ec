local lists = require("engine.base.lists")

---What some lines define or name.
---@class Mentions
---@field entries Entry[]
---@field byKind table<string, Entry[]>
---@field numbers integer[]
---@field words string[]

---Chooses what a trial is made of. It aims at one place in the scripts that are watched, by
---preference one that has seldom run, and favours what the lines round it define or name.
---@class Taste
---@field random Random
---@field near Mentions round the place that is aimed at
---@field wide Mentions in the whole mod, or for shipped content in the whole file
---@field private library Library
---@field private registry Registry
---@field private coverage Coverage
---@field private mods Mod[]
---@field private byTag table<string, Entry[]>
---@field private byFile table<string, Entry[]> those that are defined or patched there
---@field private known table<any, Mentions>
---@overload fun(library: Library, coverage: Coverage): Taste
local Taste = class()

local NEAR_LINES, CONTENDERS, MOST_BY_TAG = 20, { 1, 4, 16 }, 3
local NEAR_SHARE, WIDE_SHARE = 0.5, 0.25

---@param index table<string, Entry[]>
---@param key string
---@param entry Entry
local function file(index, key, entry)
    index[key] = index[key] or {}
    table.insert(index[key], entry)
end

function Taste:init(library, coverage)
    self.registry, self.coverage, self.mods = library.registry, coverage, library.mods
    self.library = library
    self.byTag, self.byFile, self.known = {}, {}, {}
    for _, kind in ipairs(self.registry:kindNames()) do
        for _, entry in ipairs(library:poolOf(kind)) do
            for _, tag in ipairs(entry.members.tags or {}) do
                file(self.byTag, tag, entry)
            end
            file(self.byFile, entry.place and entry.place.file or "", entry)
        end
    end
end

---@private
---@param word string
---@param mod Mod?
---@return Entry[] entries all that it could mean
function Taste:meaningsOf(word, mod)
    local entries, tagged = {}, self.byTag[word] or {}
    for _, kind in ipairs(self.registry:kindNames()) do
        entries[#entries + 1] = self.registry:resolve(kind, word, mod)
    end
    for index = 1, #tagged, math.max(1, #tagged // MOST_BY_TAG) do
        table.insert(entries, tagged[index])
    end
    return entries
end

---@private
---@param files WatchedFile[]
---@param first number
---@param last number
---@return Mentions
function Taste:mentionsIn(files, first, last)
    local mentions, isMet = { entries = {}, byKind = {}, numbers = {}, words = {} }, {}
    local function add(entry)
        if not (isMet[entry] or entry.kind == "sprite" or entry.kind == "sound") then
            isMet[entry] = true
            table.insert(mentions.entries, entry)
            file(mentions.byKind, entry.kind, entry)
        end
    end
    for _, watched in ipairs(files) do
        local mod = lists.find(self.mods, function(mod)
            return watched.path:sub(1, #mod.root + 1) == mod.root .. "/"
        end)
        for _, token in ipairs(watched.mentions) do
            local isWithin = token.line >= first and token.line <= last
            if isWithin and not token.quoted then
                mentions.numbers[#mentions.numbers + 1] = math.tointeger(tonumber(token.text))
            elseif isWithin and token.quoted:find("^[%w_:]+$") then
                table.insert(mentions.words, token.quoted)
                for _, entry in ipairs(self:meaningsOf(token.quoted, mod)) do
                    add(entry)
                end
            end
        end
        for _, entry in ipairs(self.byFile[watched.path] or {}) do
            if entry.place.line >= first and entry.place.line <= last then
                add(entry)
            end
        end
    end
    return mentions
end

---Call it before each trial.
---@param random Random
---@param probe? integer to aim at
function Taste:aim(random, probe)
    local coverage, known = self.coverage, self.known
    if not probe then
        local contenders = {}
        for index = 1, coverage.probes[1] and random:pick(CONTENDERS) or 0 do
            contenders[index] = random:between(1, #coverage.probes)
        end
        probe = lists.least(contenders, function(number)
            return coverage.trials[number]
        end)
    end
    local target = coverage.probes[probe] or { line = 1, file = { path = "", mentions = {} } }
    local breadth = self.mods[1] and coverage.files or target.file
    known[target] = known[target]
        or self:mentionsIn({ target.file }, target.line - NEAR_LINES, target.line + NEAR_LINES)
    known[breadth] = known[breadth]
        or self:mentionsIn(self.mods[1] and coverage.files or { target.file }, 0, math.huge)
    self.random, self.near, self.wide = random, known[target], known[breadth]
end

---@param kind string
---@return Entry? entry one that the scripts name, if they name any of that kind
function Taste:favourite(kind)
    local near = self.random:chance(NEAR_SHARE / (NEAR_SHARE + WIDE_SHARE))
        and self.near.byKind[kind]
    return self.random:pick(near or self.wide.byKind[kind] or {})
end

---@param kind string
---@return Entry? entry most often a favourite; nil if there is none of that kind
function Taste:pick(kind)
    return self.random:chance(NEAR_SHARE + WIDE_SHARE) and self:favourite(kind)
        or self.random:pick(self.library:poolOf(kind))
end

---@param low integer
---@param high integer
---@return integer number often one that the scripts have, or next to it
function Taste:number(low, high)
    local named = self.random:chance(NEAR_SHARE) and self.random:pick(self.near.numbers)
    local number = named and named + self.random:pick({ -1, 0, 0, 1 })
    return number and number >= low and number <= high and number or self.random:between(low, high)
end

---@generic T
---@param weighted [number, T][]
---@return T
function Taste:weigh(weighted)
    local total = 0
    for _, pair in ipairs(weighted) do
        total = total + pair[1]
    end
    local left = total * self.random:fraction()
    for _, pair in ipairs(weighted) do
        left = left - pair[1]
        if left < 0 then
            return pair[2]
        end
    end
    return weighted[#weighted][2]
end

return Taste
