return { id = "shield", version = "1", api = 2, game = "asteroids" }
