return { id = "tar", version = "1", api = 2 }
