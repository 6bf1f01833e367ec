---@meta dungeon

---What the run offers to content, besides the members that it shares with the rules.
---@class GameRunner
---@field kills integer
---@field defeats integer
---@field say fun(self: GameRunner, text: string, tone?: Tone, values?: table<string, any>)
---@field hint fun(self: GameRunner, text: string, options?: { name: string })
---@field sound fun(self: GameRunner, name: string, tile?: Tile)
---@field showShot fun(self: GameRunner, sprite: string, from: Tile, to: Tile)
---@field showBurst fun(self: GameRunner, sprite: string, tiles: Tile[])
---@field after fun(self: GameRunner, turns: integer, event: Event)
---@field startQuest fun(self: GameRunner, name: string)
---@field completeQuest fun(self: GameRunner, name: string)
---@field quest fun(self: GameRunner, name: string): table?
---@field stream fun(self: GameRunner, name: string): Random
---@field offer fun(self: GameRunner, name: string, state?: table)
---@field choice fun(self: GameRunner): Question?
---@field choose fun(self: GameRunner, number?: integer): boolean
---@field [string] any # your own

---@class Dungeon
---@field label fun(self: Dungeon, destination: string|Destination): string

---@class Entity
---@field knock fun(self: Entity, direction: DirectionName, by?: Entity): boolean
---@field course fun(self: Entity, direction: DirectionName): Course?
---@field carry fun(self: Entity, tile: Tile)

---@class Stack
---@field [string] any # your own

---@class Course
---@field marks Tile[]

---@class Tile
---@field isHazard fun(self: Tile, player?: Player): boolean

return require("games.dungeon.api")
