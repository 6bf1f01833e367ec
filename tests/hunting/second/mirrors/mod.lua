return { id = "mirrors", version = "1", api = 2 }
