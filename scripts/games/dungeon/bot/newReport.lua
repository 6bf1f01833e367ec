local Kills = require("games.dungeon.bot.Kills")
local campaign = require("games.dungeon.rules.campaign")

---@class BotReport
---@field seed integer
---@field hero string
---@field result? "won"|"lost"|"stuck"|"error" once it is over
---@field depth integer
---@field turns integer
---@field defeats integer
---@field hash? string none if the run never began
---@field causes string[] of each defeat
---@field cause? string of her death, if the run was lost
---@field kills table<KillMeans, integer>
---@field route string[] the places, in the order that she first entered them
---@field lessons string[] in the order that she learnt them
---@field kit string[] what she wore and wielded at the end
---@field met table<string, true> content that it came across, by its name in the census
---@field problem? string why it is stuck, or the error
---@field callers? string[] as a Fault has them
---@field recording? string the path of one that shows the error

---@param seed integer
---@param hero? string
---@return BotReport report of a run that has yet to begin
return function(seed, hero)
    return {
        seed = seed,
        hero = hero or campaign.get().hero,
        depth = 0,
        turns = 0,
        defeats = 0,
        causes = {},
        kills = Kills.none(),
        route = {},
        lessons = {},
        kit = {},
        met = {},
    }
end
