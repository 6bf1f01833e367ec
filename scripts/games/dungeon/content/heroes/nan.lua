local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local proof = require("elements.proof")
local tactics = require("dungeon.tactics")

local PUDDLE = 20

---@param tile Tile
---@return "thunder"|"fire"|"rain"
local function forecast(tile)
    if tile:amountOf("water") > 0 then
        return "thunder"
    end
    return hazards.isFuel(tile) and "fire" or "rain"
end

---@class Weather
---@field words string
---@field area fun(player: Player, tile: Tile): Tile[]
---@field fall fun(player: Player, tile: Tile)

---@type table<string, Weather>
local WEATHER = {
    rain = {
        words = "Rain, which leaves a pool for thunder.",
        area = function(player, tile)
            return dungeon.lists.filter(tile:spread(1), function(near)
                return near ~= player:tile()
            end)
        end,
        fall = function(player, tile)
            player.run:say("It comes on to rain, with a little hail.")
            player.run:sound("splash", tile)
            for _, near in ipairs(tile:spread(1)) do
                near:pour("water", PUDDLE)
            end
            tactics.strike(player, { tile }, 1 + tile.level.depth // 2, "the hail", "water")
        end,
    },
    thunder = {
        words = "Thunder.",
        area = function(player, tile)
            return proof.sparing(player, hazards.thunderArea({ tile }), "thunder")
        end,
        fall = function(player, tile)
            player.run:say("Thunder finds the water.", "loud")
            player.run:sound("boom", tile)
            hazards.thunder({ tile }, 3 + 3 * tile.level.depth // 2, player)
        end,
    },
    fire = {
        words = "Fire.",
        area = function(player, tile)
            return proof.sparing(player, hazards.fireArea({ tile }), "fire")
        end,
        fall = function(player, tile)
            player.run:say("There is a short, sharp heatwave.")
            hazards.ignite(tile)
        end,
    },
}

dungeon.register.ability("weather", {
    name = "Weather",
    description = "On dry ground it rains. On water it thunders, through the whole pool, and "
        .. "very loudly. On oil, grass or gas it starts a fire.",
    sprite = "ability_weather",
    recharge = 5,
    range = 5,
    area = function(player, tile)
        local weather = WEATHER[forecast(tile)]
        return weather.area(player, tile), weather.words
    end,
    perform = function(player, tile)
        WEATHER[forecast(tile)].fall(player, tile)
        return true
    end,
})

dungeon.register.hero("nan", {
    name = "Nan",
    description = "A weather witch, with washing that will not dry in the dark. {They} is no "
        .. "fighter, but brings {their} own rain and thunder, and the boots to stand "
        .. "in them.",
    sprite = "nan",
    verbs = { "raps", "prods", "swats" },
    they = "she",
    them = "her",
    their = "her",
    health = 20,
    strength = 3,
    ability = "weather",
    start = function(player)
        player.inventory:wear(player.inventory:add("wellingtons"))
        player.inventory:add("oil_flask")
    end,
})
