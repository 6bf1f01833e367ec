return {
    id = "grotto",
    name = "The Grotto",
    description = "A side level with a spring to come back for.",
    version = "1.0",
    api = 2,
}
