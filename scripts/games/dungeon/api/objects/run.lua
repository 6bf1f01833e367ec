-- What content can reach on a run.
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local common = require("games.dungeon.api.objects.common")
local events = require("games.dungeon.rules.run.events")
local facade = require("engine.mods.facade")
local random = require("engine.random")
local types = require("engine.mods.fieldTypes")

local declare, optional, sinceApi2 = facade.declare, types.optional, common.sinceApi2
local DATA, RANDOM, COUNT, FIXED = types.data, types.random, types.whole(0), types.readOnly
local TEXT = types.any("string")
local LEVEL, PLAYER, TILE, TILES = common.LEVEL, common.PLAYER, common.TILE, common.TILES

---@type FieldType
local SCORED = {
    take = COUNT.take,
    get = function(run, name)
        return run.score[name]
    end,
    set = function(run, name, count)
        run.score[name] = count
    end,
}

declare(GameRunner, {
    since = sinceApi2(
        "usesLamp waysDown travel ascend interrupt hero challenge offer choice choose stream"
            .. " campaign setting"
    ),
    fields = {
        player = PLAYER,
        level = LEVEL,
        random = RANDOM,
        seed = COUNT,
        mode = types.oneOf("story", "iron"),
        hero = FIXED,
        challenge = FIXED,
        turn = COUNT,
        kills = SCORED,
        defeats = SCORED,
        result = optional(types.oneOf("won", "lost")),
        usesLamp = DATA,
    },
    methods = {
        say = function(run, text, tone, values)
            run.messages:say(text, tone, values)
        end,
        hint = function(run, text, options)
            run.messages:hint(text, type(options) == "table" and options.name or nil)
        end,
        showShot = function(run, sprite, from, to)
            run.messages:showShot(sprite, TILE.take(from, "showShot"), TILE.take(to, "showShot"))
        end,
        showBurst = function(run, sprite, tiles)
            run.messages:showBurst(sprite, TILES.take(tiles, "showBurst"))
        end,
        sound = function(run, name, tile)
            run.messages:sound(name, tile and TILE.take(tile, "sound"))
        end,
        emit = function(run, event)
            run:emit(events.fromContent(event))
        end,
        after = function(run, turns, event)
            run.timers:add(turns, event)
        end,
        startQuest = function(run, name)
            run.quests:start(name)
        end,
        completeQuest = function(run, name)
            run.quests:complete(name)
        end,
        quest = function(run, name)
            return run.quests:stateOf(name)
        end,
        stream = function(run, name)
            return random.stream(run.seed, "content " .. TEXT.take(name, "stream"))
        end,
        offer = function(run, name, state)
            run.choices:offer(name, state)
        end,
        choice = function(run)
            return run.choices:current()
        end,
        choose = function(run, number)
            return run.choices:answer(number)
        end,
        score = function(run)
            return run.score:total()
        end,
        campaign = {},
        setting = { DATA },
        interrupt = {},
        waysDown = {},
        travel = { DATA },
        ascend = {},
        descend = {},
        finish = { DATA, DATA },
    },
})
