return { id = "turnstile", version = "1", api = 2 }
