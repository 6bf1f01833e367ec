---What the shared tools need of a game. Each game's `game.lua` returns one.
---@class Game
---@field name string
---@field library Library
---@field hold integer the most turns that one line of a recording may cover
---@field create fun(facts: table<string, any>): any a run, not yet begun; bad facts are an error
---@field begin fun(run: any): Event[]
---@field perform fun(run: any, command: string): Event[] one turn
---@field capture fun(run: any): Capture
---@field encode fun(run: any): string, string its bytes, and their hash
---@field decode fun(bytes: string, source: string): any unusable bytes raise a Fault
---@field edition? Edition where it comes from, unless it is today's
---@field hiddenFacts? fun(run: any): table<string, any> state that is in the core, by name

-- The engine finds a game by its folder in scripts/games, and knows it only by these modules.
local folders = require("engine.base.folders")

local games = {
    names = folders.names("scripts/games"),
    ---The game of a mod or a recording that names none. The program sets it as it starts.
    ---@type string
    default = nil,
}

---@param name string
---@return Game
function games.rules(name)
    return (require(("games.%s.game"):format(name)))
end

---@param name string
---@return function constructor of the situations that tests set up
function games.scenario(name)
    return (require(("games.%s.api.scenario"):format(name)))
end

---@param name string
---@return string module its subclass of Shell
function games.appModule(name)
    return ("games.%s.view.App"):format(name)
end

---@param name string
---@return Stage stage a new one
function games.stage(name)
    return require(("games.%s.view.Stage"):format(name))()
end

return games
