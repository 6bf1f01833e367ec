-- `undercroft new-mod`: copies the template, under an id made from the folder's name.
local Fault = require("engine.base.Fault")
local bundle = require("engine.bundle")
local console = require("engine.base.console")
local folders = require("engine.base.folders")
local json = require("engine.base.json")
local storage = require("engine.storage")
local texts = require("engine.base.texts")

-- By game: the example to copy, and the command line that plays with it.
local TEMPLATES = {
    dungeon = { "template", "--dev --seed 1 --mod" },
    asteroids = { "homing_mine", "asteroids --mod" },
}
local CAMPAIGN_TEMPLATE = { "small_game", "--dev --mod" }

---@param folder string
---@return string
local function idFor(folder)
    local id = folder:match("([^/]*)/*$"):lower():gsub("[^%l%d]+", "_"):match("%l[%l%d_]*")
    return id and (id:gsub("_$", "")) or "my_mod"
end

---Points lua-language-server at the definitions of the API. Asteroids' are in its own scripts.
---@param game string
---@return string
local function editorSettings(game)
    local scripts = assert(bundle.origin("scripts/engine")):gsub("/[^/]+/%.%./", "/")
    local library = game == "dungeon"
            and { scripts .. "/definitions", scripts .. "/types/content.lua" }
        or { scripts }
    return ([[
{
    "runtime.version": "Lua 5.4",
    "workspace.library": %s,
    "workspace.checkThirdParty": false,
    "workspace.ignoreDir": ["examples"]
}
]]):format(json.line(library))
end

---@param path string
---@param contents string
local function write(path, contents)
    local written, reason = storage.makeFolder(path:match("^(.*)/"))
    if written then
        written, reason = storage.replace(path, contents)
    end
    if not written then
        error(Fault(reason --[[@as string]]))
    end
end

---@param options Options
return function(options)
    local folder, game = options.operands[1], options.game or "dungeon"
    if #options.operands > 1 or folder == "" then
        console.misuse("give one folder")
    elseif options.withCampaign and game ~= "dungeon" then
        console.misuse("--campaign is for the dungeon")
    elseif #(storage.list(folder) or {}) > 0 then
        return console.fault(folder .. ": this folder is not empty, so nothing was written")
    end
    local template = options.withCampaign and CAMPAIGN_TEMPLATE or TEMPLATES[game]
    local id, example, play = idFor(folder), table.unpack(template)
    write(folder .. "/.luarc.json", editorSettings(game)) -- first, since it fails without dkjson
    local root = "scripts/examples/" .. example
    for _, path in ipairs(folders.filesBelow(root)) do
        local contents = assert(bundle.read(path)):gsub('"' .. example .. '"', '"' .. id .. '"')
        write(folder .. path:sub(#root + 1), contents)
    end

    console.write(("Wrote the mod '%s'. Next:\n"):format(id))
    for _, command in ipairs({ play, "check --mod", "test" }) do
        console.write("  undercroft ", command, " ", texts.shellWord(folder), "\n")
    end
end
