return { id = "grudge", version = "1", api = 2 }
