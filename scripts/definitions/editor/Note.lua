---@meta _

---One note of a sound.
---@class Note
---@field pitch number # In Hz.
---@field length number # In seconds, at most 5.
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise"
---@field start? number # In seconds, at most 5.
---@field slideTo? number # The pitch at its end.
---@field volume? number # 0 to 1; 0.25 by default.
