-- Holds the direction of imports, and keeps content's names out of the rules.
local bundle = require("engine.bundle")
local folders = require("engine.base.folders")
local lists = require("engine.base.lists")
local lu = require("luaunit")

TestImports = {}

local ENGINE = { "base", "state", "mods", "recording", "ui", "host", "hunting" }
local GAME = "rules rules/layout rules/run api game.lua saves bot hunting dev view commands"
local CODEA = { "project", "api", "" }

---A script may import from its own layer, and from those before it in one of these lists.
local function chains()
    local engine = lists.map(ENGINE, function(folder)
        return "engine/" .. folder
    end)
    local all = { lists.copy(engine) }
    for _, folder in ipairs(CODEA) do
        table.insert(all[1], "codea/" .. folder)
    end
    for _, game in ipairs(folders.names("scripts/games")) do
        table.insert(all, lists.copy(engine))
        for folder in GAME:gmatch("%S+") do
            table.insert(all[#all], ("games/%s/%s"):format(game, folder))
        end
    end
    for _, chain in ipairs(all) do
        lists.extend(chain, { "commands/", "setup.lua", "boot.lua" })
    end
    return all
end

---The position of the most particular layer that holds the script.
local function rankIn(chain, path)
    local best
    for rank, layer in ipairs(chain) do
        if path:find("scripts/" .. layer, 1, true) == 1 and #layer > #(chain[best] or "") then
            best = rank
        end
    end
    return best
end

local function mayImport(importer, imported)
    return lists.find(chains(), function(chain)
        local high, low = rankIn(chain, importer), rankIn(chain, imported)
        return high and low and low <= high
    end) ~= nil
end

local function importsOf(path)
    local paths = {}
    for name in bundle.read(path):gmatch('require%("([%w_.]+)"%)') do
        local stem = "scripts/" .. name:gsub("%.", "/")
        paths[#paths + 1] = lists.find({ stem .. ".lua", stem .. "/init.lua" }, bundle.read)
    end
    return paths
end

local function isContent(path)
    return path:find("/content/") or path:find("^scripts/examples/") or path:find("^scripts/types/")
end

function TestImports.testEveryImportRunsOneWay()
    local wrong, count = {}, 0
    for _, path in ipairs(folders.filesBelow("scripts")) do
        for _, imported in ipairs(not isContent(path) and importsOf(path) or {}) do
            count = count + 1
            if isContent(imported) or not mayImport(path, imported) then
                table.insert(wrong, path .. " imports " .. imported)
            end
        end
    end
    lu.assertEquals(wrong, {})
    lu.assertTrue(count > 500)
end

function TestImports.testTheOrderRefusesWhatItShould()
    local rules, view = "scripts/games/dungeon/rules/Tile.lua", "scripts/games/dungeon/view/Hud.lua"
    lu.assertTrue(mayImport(view, rules))
    lu.assertFalse(mayImport(rules, view))
    lu.assertFalse(mayImport("scripts/engine/ui/ui.lua", rules))
    lu.assertFalse(mayImport("scripts/games/asteroids/game.lua", rules))
    lu.assertFalse(mayImport(view, "scripts/codea/App.lua"))
end

function TestImports.testVerifyingAndTheBotLoadNoView()
    local paths = { "scripts/commands/verify.lua", "scripts/games/dungeon/commands/bot.lua" }
    lists.extend(paths, { "scripts/games/dungeon/game.lua", "scripts/games/asteroids/game.lua" })
    for _, path in ipairs(paths) do
        lu.assertNil(path:find("/view/"), path)
        for _, imported in ipairs(importsOf(path)) do
            paths[#paths + 1] = not lists.indexOf(paths, imported) and imported or nil
        end
    end
    lu.assertTrue(#paths > 50)
end

function TestImports.testNoModuleOutlivesOneThatAReloadReplaces()
    local replaced = lists.map(require("engine.host.Reloader").SHARED_MODULES, function(name)
        return ("scripts/%s.lua"):format(name:gsub("%.", "/"))
    end)
    local stale = {}
    for _, path in ipairs(folders.filesBelow("scripts/engine")) do
        for _, imported in ipairs(lists.indexOf(replaced, path) and {} or importsOf(path)) do
            stale[#stale + 1] = lists.indexOf(replaced, imported) and path .. " " .. imported or nil
        end
    end
    lu.assertEquals(stale, {})
end

-- The rules have words of their own that some content is also called.
local HOMONYMS = "ability cave exit fire held lesson map missing north east south west speed "
    .. "strength thrust"

function TestImports.testTheRulesNameNoContent()
    local named = {}
    for _, game in ipairs(folders.names("scripts/games")) do
        local registry = require(("games.%s.rules.registry"):format(game))
        local isName = { Dot = true, heedless = true }
        for _, kind in ipairs(registry:kindNames()) do
            for _, entry in ipairs(registry:entriesOf(kind)) do
                isName[entry.id] = not HOMONYMS:find("%f[%a]" .. entry.id .. "%f[%A]")
            end
        end
        for _, path in ipairs(folders.filesBelow(("scripts/games/%s/rules"):format(game))) do
            for text in bundle.read(path):gsub("%-%-[^\n]*", ""):gmatch('"([^"\n]*)"') do
                if isName[text] or text:find("Dot") then
                    table.insert(named, ("%s: %s"):format(path, text))
                end
            end
        end
    end
    lu.assertEquals(named, {})
end
