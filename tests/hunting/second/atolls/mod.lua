return { id = "atolls", version = "1", api = 2 }
