return {
    id = "teleporter",
    name = "Teleporters",
    description = "A pad that goes one way.",
    version = "1.0",
    api = 1,
}
