-- The manifest. Every other .lua file here runs as the mod loads, except those in tests/.
-- Every .svg or .png is a sprite, named after its file.
return {
    id = "template", -- comes before each of this mod's names, so that they clash with no others
    version = "0.1",
    api = 2,
    requires = {}, -- the ids of mods that must load first
}
