-- All that content can reach on Asteroids' objects. docs/asteroids.md lists the same names.
local Pen = require("games.asteroids.api.Pen")
local Score = require("games.asteroids.rules.Score")
local SpaceObject = require("games.asteroids.rules.SpaceObject")
local Universe = require("games.asteroids.rules.Universe")
local facade = require("engine.mods.facade")
local types = require("engine.mods.fieldTypes")

local DATA, WHOLE, OBJECT = types.data, types.whole(), types.object(SpaceObject, "an object")

local NUMBERS_AND_FLAGS = [[x y vx vy dx dy angle spin radius collides points isPlayers
    isAlwaysPresent serial age isGone]]
local OF_SHIPPED_KINDS = "size isSmall isThrusting isInHyperspace seconds sparks fragments scale"
local HOOKS = [[id init update onDeath ignores draw collide collideWithStranger die jumpTo after
    instance fire jump replaceOne]]

local fields = {
    universe = types.object(Universe, "a universe"),
    random = types.random,
    owner = types.reference,
    source = types.reference,
}
for name in (NUMBERS_AND_FLAGS .. " " .. OF_SHIPPED_KINDS):gmatch("%a+") do
    fields[name] = DATA
end
local hooks = {}
for name in HOOKS:gmatch("%a+") do
    table.insert(hooks, name)
end

facade.declare(SpaceObject, { fields = fields, hooks = hooks })

facade.declare(Universe, {
    fields = {
        score = types.object(Score, "a score"),
        isPlaying = DATA,
        controls = DATA,
        turn = WHOLE,
    },
    methods = {
        add = { DATA, DATA },
        delete = { OBJECT },
        all = { DATA, gives = facade.showEach },
        first = { DATA },
        near = function(universe, x, y, range)
            return facade.showEach(universe:near(x, y, range))
        end,
        sound = { DATA, DATA },
        award = { WHOLE },
        finish = {},
    },
})

facade.declare(Score, { fields = { points = WHOLE, ships = WHOLE, wave = WHOLE } })

facade.declare(Pen, {
    fields = { blend = DATA },
    methods = {
        color = Pen.color,
        lines = { DATA, DATA },
        polygon = { DATA, DATA },
        circle = { DATA },
    },
})
