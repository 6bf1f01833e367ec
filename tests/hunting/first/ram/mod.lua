return { id = "ram", version = "1", api = 2 }
