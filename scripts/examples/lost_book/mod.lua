return {
    id = "lost_book",
    name = "The Lost Book",
    description = "A fetch quest.",
    version = "1.0",
    api = 1,
}
