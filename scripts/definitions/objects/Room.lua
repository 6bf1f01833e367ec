---@meta _

---Floor cells, in any shape. Where two rooms touch there is a thin wall, or else a passage.
---@class Room
---@field name string # As its layout gave it. What the game digs to join others is the `path`.
---@field size integer # How many cells it has.
---@field left integer # The least `x` among them.
---@field bottom integer # The least `y`.
---@field right integer # The greatest `x`.
---@field top integer # The greatest `y`.
---@field isVault? boolean # True for a [vault](reference.md#vault).
---@field [string] any
local room = {}

---All its tiles, row by row from the south.
---@return Tile[]
function room:tiles() end

---Its tile that is nearest its middle.
---@return Tile
function room:center() end
