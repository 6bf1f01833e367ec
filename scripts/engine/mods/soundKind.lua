-- A sound, as either game's content gives it: notes for the synthesiser.
local NOTE = {
    wave = { type = "string", oneOf = { "sine", "triangle", "square", "saw", "noise" } },
    start = { type = "number", low = 0, high = 5 },
    length = { type = "number", required = true, low = 0.001, high = 5 },
    pitch = { type = "number", required = true, low = 1, high = 20000 },
    slideTo = { type = "number", low = 1, high = 20000 },
    volume = { type = "number", default = 0.25, low = 0, high = 1 },
}

---@type Kind
return {
    fields = {
        notes = {
            type = "list",
            required = true,
            fewest = 1,
            most = 64,
            each = { type = "table", fields = NOTE },
        },
    },
}
