-- What a mod can reach, against the docs, and the fields that it keeps for itself.
local Scenario = require("dungeon.Scenario")
local facade = require("engine.mods.facade")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local pages = require("pages")
local records = require("games.dungeon.rules.records")
local scope = require("engine.mods.scope")
local spelling = require("engine.base.spelling")
local types = require("engine.mods.fieldTypes")

local REFERENCE, ASTEROIDS = "docs/reference.md", "docs/asteroids.md"
local keysOf, show = spelling.keysOf, facade.show

TestSurface = {}

---Every name that gives something: all that the object and its class have are tried.
local function reachableOn(face)
    local subject, found = facade.subjectOf(face), {}
    for _, name in ipairs(facade.namesOn(face)) do
        found[name] = true
    end
    for _, holder in ipairs({ subject, getmetatable(subject), getmetatable(face) }) do
        for name in next, holder do
            found[name] = found[name] or face[name] ~= nil or nil
        end
    end
    for name in pairs(face) do
        found[name] = true
    end
    return keysOf(found)
end

local function assertDocumented(face, page, heading)
    lu.assertItemsEquals(reachableOn(face), pages.members(page, heading), heading)
end

---A member is of the second API if, to a mod of the first alone, its name is an own field's.
local function apiOf(face, name)
    local subject, own = facade.subjectOf(face), {}
    local function isOwn(api)
        return scope.within({ author = { api = api, side = scope.MODS } }, function()
            return face[name] == own
        end)
    end
    local fields = subject[scope.MODS]
    subject[scope.MODS] = { [name] = own }
    local api = isOwn(1) and not isOwn(2) and 2 or 1
    subject[scope.MODS] = fields
    return api
end

---The names must agree, and so must the API that each needs.
local function assertInApi(face, ...)
    local reached, documented = {}, {}
    for _, name in ipairs(reachableOn(face)) do
        reached[name] = apiOf(face, name)
    end
    for _, heading in ipairs({ ... }) do
        for name, api in pairs(pages.apiOfMembers(heading)) do
            documented[name] = api
        end
    end
    lu.assertEquals(reached, documented, table.concat({ ... }, ", "))
end

local function played()
    local scenario = Scenario("@sC.\nk222", { s = "slime", C = "chest", k = "key" })
    scenario:connect(0, 0, "east", "door")
    scenario:play("east", "south")
    return scenario
end

function TestSurface.testAModReachesWhatTheDocsListAndNothingElse()
    local scenario = played()
    local level, player = scenario.level, scenario.player
    local maker = require("games.dungeon.rules.layout.RoomMaker")(facade.subjectOf(level))
    assertInApi(scenario, "Scenario")
    assertInApi(scenario.run, "GameRunner")
    assertInApi(level, "Dungeon")
    assertInApi(level:reach(level.start), "Reach")
    assertInApi(player:tile(), "Tile")
    assertInApi(player:tile():room(), "Room")
    assertInApi(show(maker), "RoomMaker")
    assertInApi(scenario:get("C"), "Entity", "Thing")
    assertInApi(scenario:get("s"), "Entity", "Creature", "Monster")
    assertInApi(player, "Entity", "Creature", "Player")
    assertInApi(player.inventory, "Inventory")
    assertDocumented(level:passages()[1], REFERENCE, "connection")
    assertDocumented(show(require("games.dungeon.rules.Strategy")()), REFERENCE, "strategy")

    local stream = debug.getmetatable(scenario.run.random).__index
    lu.assertEquals(keysOf(stream), keysOf(pages.apiOfMembers("Random")))
    scenario:roll(1)
    assertInApi(scenario.run.random, "Random")
end

function TestSurface.testRecordsHaveTheFieldsThatTheDocsList()
    local player = played().player
    assertInApi(player.sheet, "CharacterSheet")
    assertInApi(player.inventory.stacks[1], "Stack")
    assertInApi(show(records.StatusState()), "StatusState")
    assertInApi(show(records.QuestState()), "QuestState")
    assertInApi(show(records.PlanMemory()), "PlanMemory")
    lu.assertEquals(reachableOn(show(records.Memory())), {})
end

function TestSurface.testTheModulesOfferWhatTheDocsList()
    local names = { "", ".hazards", ".instinct", ".marks", ".shoving", ".staging", ".tactics" }
    for _, name in ipairs(names) do
        local module = "dungeon" .. name
        lu.assertEquals(keysOf(library.shipped:require(module)), keysOf(pages.apiOfMembers(module)))
    end
    for _, name in ipairs({ "lists", "placement" }) do
        local documented = pages.apiOfMembers("dungeon." .. name)
        lu.assertEquals(keysOf(library.shipped:require("dungeon")[name]), keysOf(documented))
    end
    lu.assertEquals(
        #require("engine.base.folders").names("scripts/games/dungeon/content/shared"),
        6
    )
    lu.assertEquals(keysOf(require("asteroids")), pages.members(ASTEROIDS, "Mods"))
end

function TestSurface.testAnAsteroidsModReachesWhatTheDocsList()
    local scenario = require("asteroids.Scenario")()
    local rock = scenario:add("asteroid", { x = 10 })
    scenario:step()
    local documented = pages.members(ASTEROIDS, "SpaceObject")
    local members = lists.filter(reachableOn(rock), function(name)
        return not name:find("^collideWith") or lists.indexOf(documented, name)
    end)
    lu.assertEquals(members, documented)
    assertDocumented(scenario.universe, ASTEROIDS, "Universe")
    assertDocumented(show(require("games.asteroids.api.Pen")(0)), ASTEROIDS, "Pen")
    lu.assertEquals(reachableOn(scenario.universe.score), { "points", "ships", "wave" })
end

---All the tables and native objects that content can get to from a value, calling what it can.
local function crawl(root, arguments)
    local queue, seen = { root }, { [root] = true }
    local function meet(succeeded, value)
        local isObject = type(value) == "table" or type(value) == "userdata"
        if succeeded and isObject and not seen[value] and #queue < 400 then
            seen[value], queue[#queue + 1] = true, value
        end
    end
    for _, value in ipairs(queue) do
        for _, name in ipairs(facade.namesOn(value) or {}) do
            meet(true, value[name])
            for _, argument in ipairs(type(value[name]) == "function" and arguments or {}) do
                meet(pcall(name ~= "remove" and value[name], value, argument, 1))
            end
        end
        for key, member in pairs(type(value) == "table" and value or {}) do
            meet(true, key)
            meet(true, member)
        end
    end
    return queue
end

function TestSurface.testNothingLeadsToOneOfTheRulesOwnObjects()
    local scenario = played()
    local player = scenario.player
    local found = crawl(scenario, { player:tile(), player, "moved", "key", "north", 1 })
    for _, value in ipairs(found) do
        lu.assertIs(show(value), value)
        assert(type(value) == "table" or getmetatable(value) == "Random", tostring(value))
    end
    lu.assertTrue(#found > 100)
end

function TestSurface.testATableOfAModsCannotPassForAnObject()
    local scenario = played()
    local bait = setmetatable({}, { __index = error, __eq = error })
    lu.assertErrorMsgContains("step needs a tile, not table", function()
        scenario.player:step(bait)
    end)
    lu.assertErrorMsgContains("needs a creature, not another of the game's objects", function()
        scenario.player:attack(scenario.level)
    end)
    lu.assertErrorMsgContains("must be called on one of the game's objects", function()
        scenario.player.hurt(bait, 1)
    end)
end

TestOwnFields = {}

function TestOwnFields.testEveryNameThatTheRulesUseIsFreeForAMod()
    local function fight(isScribbled)
        local scenario = Scenario("@s.\n...", { s = "slime" })
        local run, slime = scenario.run, scenario:get("s")
        slime:setStrategy("nasty")
        slime.sheet.strength, slime.sheet.maxHealth, slime.sheet.health = 50, 500, 500
        for _, face in ipairs({ run, run.level, run.player, slime, slime:tile(), slime.sheet }) do
            local subject = facade.subjectOf(face)
            for _, name in ipairs(lists.extend(keysOf(subject), keysOf(getmetatable(subject)))) do
                if isScribbled and not lists.indexOf(facade.namesOn(face), name) then
                    face[name] = 0
                    lu.assertEquals(face[name], 0)
                end
            end
        end
        scenario:play("east", "east", "east", "east", "wait", "wait")
        lu.assertTrue(run.defeats > 0)
        return scenario:said() .. scenario:picture()
    end
    lu.assertEquals(fight(true), fight(false))
end

function TestOwnFields.testShippedContentsFieldsAreApartFromAMods()
    local player = Scenario("@").player
    player.cameFrom = "Wales"
    scope.within({ mod = library.shipped }, function()
        lu.assertNil(player.cameFrom)
        player.cameFrom, player.brood = player:tile(), {}
    end)
    lu.assertEquals({ player.cameFrom, player.brood }, { "Wales" })
end

function TestOwnFields.testANameThatALaterApiAddsStaysAnOlderModsOwn()
    local Lamp = class()
    function Lamp.shutter()
        return "shut"
    end
    facade.declare(Lamp, {
        fields = { oil = types.data },
        methods = { shutter = {} },
        since = { oil = 2, shutter = 2 },
    })
    local lamp = setmetatable({ oil = 9 }, Lamp)
    local face = show(lamp)
    scope.within({ author = { api = 1, side = scope.MODS } }, function()
        lu.assertEquals({ face.oil, face.shutter }, {})
        face.oil, face.shutter = "olive", 250
        lu.assertEquals({ face.oil, face.shutter }, { "olive", 250 })
    end)
    scope.within({ author = { api = 2, side = scope.MODS } }, function()
        lu.assertEquals({ face.oil, face:shutter() }, { 9, "shut" })
    end)
    lu.assertEquals(lamp.oil, 9)
end

function TestOwnFields.testAModsFieldCoversAMethodOnThatObjectAloneAndAfterLoading()
    local Bell = class()
    function Bell.ring()
        return "ding"
    end
    Bell.toll = Bell.ring
    facade.declare(Bell, { methods = { ring = {}, toll = {} } })
    local bare, marked = show(Bell()), show(Bell())
    local loaded = show(setmetatable({ [scope.MODS] = { toll = 3 } }, Bell))
    marked.ring = "gold"
    lu.assertEquals({ marked.ring, loaded.toll }, { "gold", 3 })
    lu.assertEquals({ bare:ring(), bare:toll() }, { "ding", "ding" })
    scope.within({ mod = library.shipped }, function()
        lu.assertEquals({ marked:ring(), loaded:toll() }, { "ding", "ding" })
    end)
end
