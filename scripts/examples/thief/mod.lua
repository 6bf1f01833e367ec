return {
    id = "thief",
    name = "The Thief",
    description = "A monster that steals and runs.",
    version = "1.0",
    api = 1,
}
