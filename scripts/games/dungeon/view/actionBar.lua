-- Which buttons the bottom of the game offers, and what each says of itself.
local campaign = require("games.dungeon.rules.campaign")
local commands = require("games.dungeon.rules.run.commands")
local keys = require("games.dungeon.view.keys")
local lamps = require("games.dungeon.view.lamps")
local lists = require("engine.base.lists")
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

local actionBar = {}

local RESTING = "Wait until healed. Something may hear."
local RESTING_BY_LAMP = "Wait until healed. It burns oil, and something may hear."
local SHOVING, LOOKING =
    "Push a neighbour into whatever is behind it. ", "See what something is, and the odds. "
local WAITING = { "wait", "wait", "Wait", "Let a turn go by. A tap on {hero} does too." }
-- A compact bar leaves these to the tiny map and the menu.
local ELSEWHERE = { map = true, journal = true, help = true }

---@param run GameRunner
---@return ActionButton
local function wayOn(run)
    if not run.level:place().side then
        return {
            "descend",
            "descend",
            "Descend",
            "Walk to a way on that {hero} has seen, and take it.",
        }
    end
    local meaning = keys.labelFor("ascend") and "ascend" or "descend"
    return { meaning, "way_up", "Ascend", "Walk to the way back, and take it." }
end

---@param player Player
---@return string sprite
local function knackOf(player)
    local ability = player:abilities()[1]
    return ability and sprites.ofKind(ability) or "spark"
end

---@param run GameRunner
---@return ActionButton[] actions the least needed last, since a narrow window leaves those out
function actionBar.of(run)
    local shoving = SHOVING .. (ui.isTouch and "" or "Shift and a direction does it at once.")
    local looking = LOOKING .. (ui.isTouch and "A long press" or "A right click") .. " looks too."
    local actions = {
        { "explore", "explore", "Explore", "Walk to whatever is new, and stop at any danger." },
        { "attack", "sword", "Fight", "Strike a monster, or step toward one." },
        { "shove", "icon_shove", "Shove", shoving },
        { "ability", knackOf(run.player), "Ability", "Use an ability or a tool." },
        { "lamp", lamps.spriteOf(run.player), "Lamp", "Turn it up or down, or light some oil." },
        {
            "shut",
            "icon_shut",
            "Shut",
            "Shut a door beside {hero}, against beasts, sight and gas.",
        },
        { "rest", "rest", "Rest", campaign.get().lamp and RESTING_BY_LAMP or RESTING },
        wayOn(run),
        { "look", "look", "Look", looking },
        { "sheet", "sheet", "Sheet", "{Their} numbers and pockets: use, equip, throw or drop." },
        { "menu", "menu", "Menu", "Journal, settings, help, and saving." },
        { "map", "map", "Map", "All that {hero} has seen. Choose a place to walk there." },
        { "journal", "log", "Journal", "Every message, and the quests." },
        { "help", "help", "Help", "The keys, and how to play." },
    }
    if ui.isPhone then
        table.insert(actions, 7, lists.copy(WAITING))
    end
    for _, action in ipairs(actions) do
        action[4] = campaign.words(action[4])
    end
    return lists.filter(actions, function(action)
        local meaning = action[1]
        local isIdle = commands.isExcluded(meaning) or meaning == "lamp" and not campaign.get().lamp
        return not (isIdle or ui.isCompact and ELSEWHERE[meaning])
    end)
end

return actionBar
