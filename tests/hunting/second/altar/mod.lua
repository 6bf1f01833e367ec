return { id = "altar", version = "1", api = 2 }
