return {
    id = "stoneskin",
    name = "Stoneskin",
    description = "A potion with a lasting effect.",
    version = "1.0",
    api = 1,
}
