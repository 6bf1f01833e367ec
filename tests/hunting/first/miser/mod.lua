return { id = "miser", version = "1", api = 2 }
