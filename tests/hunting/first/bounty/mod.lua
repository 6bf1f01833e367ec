return { id = "bounty", version = "1", api = 2 }
