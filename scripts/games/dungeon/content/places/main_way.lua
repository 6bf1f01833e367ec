local dungeon = require("dungeon")

-- Where a run starts, and wherever no other place suits the depth. It promises nothing.
dungeon.register.place("main_way", {})
