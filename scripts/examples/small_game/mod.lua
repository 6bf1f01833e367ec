-- The manifest. Every other .lua file here runs as the mod loads, except those in tests/.
-- Every .svg or .png is a sprite, named after its file.
return {
    id = "small_game", -- comes before each of this mod's names, so that they clash with no others
    name = "The Big Cheese",
    description = "A mouse goes down two floors for supper.",
    version = "0.1",
    api = 2,
}
