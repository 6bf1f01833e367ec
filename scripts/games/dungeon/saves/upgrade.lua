-- Brings a saved state up to today's format, one step at a time.
local StoredState = require("engine.state.StoredState")
local saveFile = require("engine.state.saveFile")

---@param save Save
---@return string bytes
return function(save)
    if save.version == saveFile.VERSION then
        return save.bytes
    end
    local stored = StoredState(save.bytes)
    for version = save.version + 1, saveFile.VERSION do
        require("games.dungeon.saves.migrations.format" .. version)(stored, save.summary)
    end
    return stored:encode(stored.root.world)
end
