local Words = require("engine.state.Words")
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")
local plain = require("engine.state.plain")
local registry = require("games.dungeon.rules.registry")
local scope = require("engine.mods.scope")
local spelling = require("engine.base.spelling")
local texts = require("engine.base.texts")

---@alias Tone "good"|"bad"|"quiet"|"loud"|"speech"|"hint"

---What a run has to tell the player: words, sounds and sights. None of it changes the hash.
---@class Messages
---@field private run GameRunner
---@field private hinted Words the names of the hints that have been given, as keys
---@overload fun(run: GameRunner): Messages
local Messages = class()
plain.register("Messages", Messages)

local TONES = { "good", "bad", "quiet", "loud", "speech", "hint" }

function Messages:init(run)
    self.run, self.hinted = run, Words()
end

---@param text string a template
---@param tone? Tone
---@param values? table<string, any> its arguments
function Messages:say(text, tone, values)
    assert(text ~= nil, "there is nothing to say")
    if tone and not lists.indexOf(TONES, tone) then
        error(spelling.unknown("tone", tone, TONES), 0)
    end
    local words = campaign.words(tostring(text), type(values) == "table" and values or nil)
    self.run:emit({ type = "message", text = texts.capitalised(words), tone = tone })
end

---Content of the first API says what it likes about its damage, and must not hear our line too.
---@param victim Creature
---@param damage integer
---@param cause string
---@param isAside? boolean whether only the screen is told
function Messages:sayHurt(victim, damage, cause, isAside)
    if damage == 0 or not victim:isLit() then
        return
    end
    local values = { name = victim, damage = damage, cause = cause }
    local text = texts.capitalised(campaign.words("{name} takes {damage} from {cause}.", values))
    local tone = victim == self.run.player and "bad" or nil
    local tell = isAside and self.run.tell or self.run.emit
    tell(self.run, { type = "message", text = text, tone = tone, isAside = isAside })
end

---Says it once in a run. The view puts a command's key in place of "{explore}" and so on.
---@param text string
---@param name? string what it is remembered by; without one, its text
function Messages:hint(text, name)
    local mod = scope.current.mod
    local key = name and (mod and mod.prefix or "") .. tostring(name) or text
    if not self.hinted[key] then
        self.hinted[key] = true
        self:say(text, "hint")
    end
end

---@param name string
---@param tile? Tile where it comes from; it is heard only if that is lit
function Messages:sound(name, tile)
    local id = registry:demand("sound", name).id
    if not tile or tile:isLit() then
        self.run:emit({ type = "sound", sound = id, tile = tile })
    end
end

---Shows something flying.
---@param sprite string
---@param from Tile
---@param to Tile
function Messages:showShot(sprite, from, to)
    local id = registry:demand("sprite", sprite).id
    self.run:emit({ type = "shot", sprite = id, from = from, to = to })
end

---Shows a sprite for a moment on each tile.
---@param sprite string
---@param tiles Tile[]
function Messages:showBurst(sprite, tiles)
    self.run:emit({ type = "burst", sprite = registry:demand("sprite", sprite).id, tiles = tiles })
end

---Reports a slip in content that play can go on from.
---@param fault Fault
function Messages:report(fault)
    self.run:tell({ type = "fault", fault = fault })
end

return Messages
