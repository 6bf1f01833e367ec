---@meta asteroids

return require("games.asteroids.api")
