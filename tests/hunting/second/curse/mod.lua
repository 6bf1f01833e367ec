return { id = "curse", version = "1", api = 2 }
