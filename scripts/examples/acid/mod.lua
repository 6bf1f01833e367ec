return {
    id = "acid",
    name = "Acid",
    description = "An element that eats grass and ice, and boils away in water.",
    version = "1.0",
    api = 2,
}
