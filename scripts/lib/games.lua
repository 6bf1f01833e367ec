---What the shared tools need of a game. Each game's `game.lua` returns one.
---@class Game
---@field name string
---@field library Library
---@field hold integer the most turns that one line of a recording may cover
---@field create fun(facts: table<string, any>): any a run, not yet begun; bad facts are an error
---@field begin fun(run: any): Event[]
---@field perform fun(run: any, command: string): Event[] one turn
---@field encode fun(run: any): string
---@field decode fun(bytes: string, source: string): any unusable bytes raise a Fault
---@field hiddenFacts? fun(run: any): table<string, any> state that is in the core, by name

---The games, each named after its folder of scripts.
return { "dungeon", "asteroids" }
