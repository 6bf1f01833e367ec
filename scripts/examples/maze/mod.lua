return {
    id = "maze",
    name = "The Maze",
    description = "A level that is nearly all corridor.",
    version = "1.0",
    api = 1,
}
