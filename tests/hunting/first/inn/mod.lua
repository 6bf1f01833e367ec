return { id = "inn", version = "1", api = 2 }
