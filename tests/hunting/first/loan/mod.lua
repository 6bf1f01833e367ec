return { id = "loan", version = "1", api = 2 }
