return { id = "chill", version = "1", api = 2 }
