local campaign = require("games.dungeon.rules.campaign")
local kinds = require("games.dungeon.rules.kinds")
local lists = require("engine.base.lists")

---Picks, by frequency, among the content of a kind whose `depths` include this one.
---@param kind string
---@param depth integer
---@param random Random
---@param wanted? fun(definition: table): any
---@return table? definition
return function(kind, depth, random, wanted)
    if not (kinds[kind] and kinds[kind].fields and kinds[kind].fields.depths) then
        error(("content of the kind '%s' has no depths to choose by"):format(kind), 0)
    end
    local total = 0
    local candidates = lists.filter(campaign.repertory():turningUp(kind), function(entry)
        local depths = entry.members.depths
        return depths
            and depths[1] <= depth
            and depth <= depths[2]
            and (not wanted or wanted(entry.value))
    end)
    for _, candidate in ipairs(candidates) do
        total = total + candidate.members.frequency
    end
    if total == 0 then
        return nil
    end
    local roll = random:between(1, total)
    for _, candidate in ipairs(candidates) do
        roll = roll - candidate.members.frequency
        if roll <= 0 then
            return candidate.value
        end
    end
end
