-- The universe that is being stepped, or was last. It is what `Ship:instance()` asks.
---@type { universe: Universe? }
return setmetatable({}, { __mode = "v" })
