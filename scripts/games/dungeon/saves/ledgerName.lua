local campaign = require("games.dungeon.rules.campaign")

---@return string stem of the files with the scores and the history of the campaign being played
return function()
    local id = campaign.get().id
    return id == campaign.first() and "dungeon" or "dungeon-" .. id:gsub(":", "-")
end
