return { id = "beacon", version = "1", api = 2, game = "asteroids" }
