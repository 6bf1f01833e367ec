-- The ways in which the bot can play.
local combat = require("games.dungeon.bot.habits.combat")
local errands = require("games.dungeon.bot.habits.errands")
local safety = require("games.dungeon.bot.habits.safety")
local upkeep = require("games.dungeon.bot.habits.upkeep")

---Gives a command, or nil if it has nothing to say just now.
---@alias Habit fun(outlook: Outlook, visit: Visit): string?

---@class Style
---@field habits Habit[] the first that has a command gives it
---@field isArtful boolean whether it shoves, kindles, throws, reads and weighs its choices

---@type table<string, Style>
local styles = {}

-- Uses all that a player can.
styles.tactician = {
    isArtful = true,
    habits = {
        upkeep.answer,
        safety.survive,
        safety.retreat,
        combat.outwit,
        combat.fight,
        safety.escape,
        safety.withdraw,
        combat.charge,
        upkeep.tidy,
        upkeep.rest,
        upkeep.tendLamp,
        combat.stalk,
        errands.hurry,
        upkeep.browse,
        errands.turnAsideInPassing,
        errands.explore,
        upkeep.meetDressCode,
        upkeep.shop,
        errands.turnAside,
        errands.beThorough,
        errands.bide,
        errands.leave,
        errands.brave,
        combat.hunt,
        errands.seekElsewhere,
        errands.rummage,
        errands.sitTight,
    },
}

-- Explores, fights, steps off marked cells, rests, drinks to heal and wears its best gear.
styles.brawler = {
    isArtful = false,
    habits = {
        upkeep.answer,
        safety.survive,
        combat.fight,
        safety.escape,
        combat.charge,
        upkeep.tidy,
        upkeep.rest,
        errands.hurry,
        errands.explore,
        upkeep.meetDressCode,
        errands.beThorough,
        errands.bide,
        errands.leave,
        errands.brave,
        combat.hunt,
        errands.seekElsewhere,
        errands.rummage,
        errands.sitTight,
    },
}

return styles
