return {
    id = "bellwether",
    name = "Bellwether",
    description = "A whole game. A shepherd fetches her flock from under the hill, and tries not "
        .. "to count it.",
    version = "1.0",
    api = 2,
    author = "The Undercroft developers",
    license = "MIT",
}
