return {
    id = "mole",
    name = "Moles",
    description = "A monster that is blind, and hunts by ear.",
    version = "1.0",
    api = 2,
}
