return {
    id = "homing_mine",
    name = "Homing mines",
    description = "Now and then a mine creeps after the ship.",
    version = "1.0",
    api = 1,
    game = "asteroids",
}
