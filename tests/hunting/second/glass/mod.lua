return { id = "glass", version = "1", api = 2 }
