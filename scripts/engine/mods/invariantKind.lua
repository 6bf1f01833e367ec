-- Something that must be so after every turn, as either game's content gives it.
---@type Kind
return { fields = { check = { type = "function", required = true } } }
