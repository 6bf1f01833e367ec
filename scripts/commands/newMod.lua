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

---@param folder string
---@return string
local function idFor(folder)
    local id = folder:match("([^/]*)/*$"):lower():gsub("[^%l%d]+", "_"):match("%l[%l%d_]*")
    return id and (id:gsub("_$", "")) or "my_mod"
end

---Points lua-language-server at the game's scripts, which carry their own type annotations.
---@return string
local function editorSettings()
    local scripts = assert(bundle.origin("scripts/engine")):gsub("/[^/]+/%.%./", "/")
    return ([[
{
    "runtime.version": "Lua 5.4",
    "workspace.library": %s,
    "workspace.checkThirdParty": false,
    "workspace.ignoreDir": ["examples"]
}
]]):format(json.line({ scripts }))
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
    local folder = options.operands[1]
    if #options.operands > 1 or folder == "" then
        console.misuse("give one folder")
    elseif #(storage.list(folder) or {}) > 0 then
        return console.fault(folder .. ": this folder is not empty, so nothing was written")
    end
    local id, example, play = idFor(folder), table.unpack(TEMPLATES[options.game or "dungeon"])
    write(folder .. "/.luarc.json", editorSettings()) -- first, since it fails without dkjson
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
