-- The host's own `tween`. Its tweens belong to the view, never to state.
local Tweens = require("engine.base.Tweens")

return Tweens():library()
