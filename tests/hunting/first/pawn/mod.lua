return { id = "pawn", version = "1", api = 2 }
