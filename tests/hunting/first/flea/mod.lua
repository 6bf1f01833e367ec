return { id = "flea", version = "1", api = 2 }
