-- What content can reach on sheets, packs and the tables that keep its state.
local CharacterSheet = require("games.dungeon.rules.CharacterSheet")
local Inventory = require("games.dungeon.rules.Inventory")
local Strategy = require("games.dungeon.rules.Strategy")
local common = require("games.dungeon.api.objects.common")
local expect = require("engine.base.expect")
local facade = require("engine.mods.facade")
local records = require("games.dungeon.rules.records")
local types = require("engine.mods.fieldTypes")

local declare, optional, sinceApi2 = facade.declare, types.optional, common.sinceApi2
local nameOf = common.nameOf
local DATA, COUNT, STACK = types.data, types.whole(0), types.record(records.Stack, "a stack")

---@type FieldType
local TURNS = {
    take = function(given, name)
        return given == math.huge and math.maxinteger // 2 or expect.whole(given, name)
    end,
}

---@type FieldType
local FIGURE = { take = types.any("number").take, set = CharacterSheet.set }

declare(CharacterSheet, {
    fields = {
        health = FIGURE,
        maxHealth = FIGURE,
        strength = FIGURE,
        speed = FIGURE,
        armour = FIGURE,
    },
})

declare(Inventory, {
    fields = { stacks = types.collection("stacks", STACK) },
    methods = {
        find = { DATA },
        count = { DATA },
        add = { DATA, DATA },
        spend = { DATA },
        wear = { STACK },
        wornIn = { DATA },
    },
})

declare(records.Stack, {
    since = sinceApi2("enchantment"),
    fields = {
        kind = nameOf("item"),
        count = COUNT,
        worn = DATA,
        enchantment = optional(types.whole()),
        points = optional(types.whole()),
    },
})
declare(records.StatusState, { fields = { turns = TURNS } })
declare(records.QuestState, { fields = { isDone = DATA, isFailed = DATA } })
declare(records.PlanMemory, { fields = { steps = DATA } })
declare(records.Memory, {})

declare(Strategy, { hooks = { "id", "init", "selectMove", "decide" } })
