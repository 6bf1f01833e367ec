return { id = "sexton", version = "1", api = 2 }
