return { id = "homing", version = "1", api = 2 }
