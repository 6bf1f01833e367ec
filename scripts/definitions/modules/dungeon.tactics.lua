---@meta dungeon.tactics

---`local tactics = require("dungeon.tactics")`
---
---What several monsters, items and traps do alike. A `Move` is what a
---[strategy](reference.md#strategy) returns.
---@class Tactics
local tactics = {}

---Registers a strategy that is one function. Its `state` and `random` are the monster's own.
---
---```lua
---tactics.strategy("timid", function(monster)
---    local isWounded = monster.sheet.health < monster.sheet.maxHealth
---    return isWounded and dungeon.Moves.awayFromPlayer or tactics.pursue(monster)
---end)
---
----- In a test:
---local scenario = Scenario("@.s.", { s = { "slime", strategy = "timid" } })
---scenario:get("s"):hurt(1, "a splinter")
---scenario:play("wait")
---scenario:assertPicture("@..s")
---```
---@param name string # The strategy's name.
---@param decide fun(monster: Monster, state: table, random: Random): Move # Chooses each move.
function tactics.strategy(name, decide) end

---Registers an [AI](reference.md#ai) that has every monster's instinct, and notices more.
---@param name string # The AI's name.
---@param notice fun(monster: Monster, state: table, event: Event) # Called after the instinct's.
function tactics.ai(name, notice) end

---Whether a monster is aware of the hero, and she is near enough and in its line of sight. Her
---stealth may still hide her.
---@param monster Monster # The one that looks.
---@param reach integer # The greatest range.
---@return boolean
function tactics.seesPlayer(monster, reach) end

---The direction from one tile to another in its row or column, however far off.
---@param from Tile # Where the line starts.
---@param to Tile # What it points at.
---@return DirectionName? # Nil if they are not in line, or are one tile.
function tactics.lineOf(from, to) end

---A straight line of tiles from a monster through the hero. It goes on past her.
---
---```lua
---local scenario = Scenario("s.@...", { s = "slime" })
---local line = assert(tactics.lineToPlayer(scenario:get("s"), 4))
---assert(#line == 4 and line[2] == scenario.player:tile())
---```
---@param monster Monster # Its own tile is left out.
---@param reach integer # The line's greatest length.
---@return Tile[]? # Nil unless it sees her, and she is on such a line.
function tactics.lineToPlayer(monster, reach) end

---The creature on a tile.
---@param tile Tile # Where to look.
---@return Creature?
function tactics.creatureOn(tile) end

---A tile's empty neighbours, with no wall or shut door between.
---@param tile Tile # The one in the middle.
---@return Tile[]
function tactics.spaceBeside(tile) end

---A nasty monster's move: toward the hero if she is within `noticeRange`, and otherwise at random.
---@param monster Monster # The one that is to move.
---@return Move
function tactics.pursue(monster) end

---A move that guards a room. The monster goes for the hero while it sees her there or can reach
---her, and otherwise goes back to its post.
---@param monster Monster # The one that is to move.
---@param post Tile # Where it waits, in that room.
---@return Move
function tactics.holdRoom(monster, post) end

---A move that fights the hero while she is within 6 cells of a tile, and otherwise goes back to it.
---@param monster Monster # The one that is to move.
---@param post Tile # What it guards.
---@return Move
function tactics.guard(monster, post) end

---A move that marks tiles for a heavy attack. It sets the monster's `threat`.
---
---```lua
---tactics.strategy("stamping", function(monster)
---    if monster.threat then
---        return tactics.unleash("spark", 5)
---    end
---    return tactics.windUp({ monster.run.player:tile() }, "{name} rears up!")
---end)
---
----- In a test:
---local scenario = Scenario("@s", { s = { "slime", strategy = "stamping" } })
---scenario:play("wait")
---assert(#scenario.player:threatenedTiles() == 1)
---scenario:play("wait")
---assert(scenario:eventsOf("hurt")[1].amount == 5)
---```
---@param tiles Tile[] # What it is about to strike.
---@param words string # A [template](mods.md#words), with `{name}` for the monster.
---@return Move
function tactics.windUp(tiles, words) end

---A move that lands the attack: it clears the monster's marks, and [strikes](#tacticsstrike) them.
---@param sprite string # Shown on each tile.
---@param force integer # The damage, before armour.
---@return Move
function tactics.unleash(sprite, force) end

---Does damage that cannot miss, less half of the victim's armour. At least 1 gets past the armour.
---
---```lua
---local player = Scenario("@").player
---player.sheet.armour = 4
---tactics.wound(player, 7, "a falling slate")
---assert(player.sheet.health == player.sheet.maxHealth - 5)
---```
---@param victim Creature # Who is hurt.
---@param force integer # The damage, before armour.
---@param cause string # Words, such as "the spikes".
---@param type? string # A [type of damage](#creature); `other` by default.
---@param source? Entity # Who did it.
function tactics.wound(victim, force, cause, type, source) end

---[Wounds](#tacticswound) everyone on some tiles, friend or foe.
---@param spared Entity? # One who is left out, or nil.
---@param tiles Tile[] # Where it strikes.
---@param force integer # The damage, before armour.
---@param cause string # Words, such as "the blast".
---@param type? string # A [type of damage](#creature); `other` by default.
---@param source? Entity # Who did it; `spared` by default.
function tactics.strike(spared, tiles, force, cause, type, source) end

---The defender, if an event is a blow of that attacker's that landed.
---@param event Event # Of any type.
---@param attacker Entity # Whose blows count.
---@return Creature?
function tactics.victimOf(event, attacker) end

---Spawns something on an empty tile beside a monster, as one of its brood.
---
---```lua
---local scenario = Scenario("@..s.", { s = "slime" })
---local mother = scenario:get("s")
---local child = assert(tactics.summon(mother, "slime", 1))
---assert(tactics.summon(mother, "slime", 1) == nil)
---child:remove()
---assert(#tactics.broodOf(mother) == 0)
---```
---@param summoner Monster # Whose brood it joins.
---@param kind string # What to spawn.
---@param most integer # How many of the brood may be about at once.
---@return Entity? # Nil if that many are about, or there is no room.
function tactics.summon(summoner, kind, most) end

---Those that a monster has summoned and that are still about, eldest first.
---@param summoner Entity # Whose brood it is.
---@return Entity[]
function tactics.broodOf(summoner) end

---Spawns something on a tile, or nearby if furniture or the way down is there.
---@param tile Tile # Where it is dropped.
---@param kind string # What to spawn.
---@param fields? table # To set on it, such as `{ amount = 5 }`.
---@return Entity
function tactics.drop(tile, kind, fields) end

return tactics
