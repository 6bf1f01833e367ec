---@meta _

---@alias Stat "strength"|"speed"|"armour"|"light"|"stealth"|"noise"|"pace"

---An [entity](#entity) that steps and fights: a [monster](#monster) or the [player](#player).
---
---The shipped types of damage are `blow`, `thrown`, `shove`, `fall`, `spikes`, `fire`, `steam`,
---`poison`, `blast`, `thunder`, `water` and `other`.
---@class Creature: Entity
---@field sheet CharacterSheet # Its own numbers, before bonuses.
---@field statuses? table<string, StatusState> # Each one's state, by its full name; nil for none.
local creature = {}

---One of its numbers, with bonuses. Strength is at least 1, and speed and armour at least 0.
---
---```lua
---local player = Scenario("@").player
---player:addStatus("mighty", 10)
---assert(player:stat("strength") == player.sheet.strength + 7)
---```
---@param name Stat # For `pace` it gives only the bonuses; [`pace`](#creaturepace) has the whole.
---@return integer
function creature:stat(name) end

---Takes a real step, which may be a bump, and so a blow. It opens a door if it can.
---
---```lua
---local scenario = Scenario(".@s", { s = "slime" })
---assert(not scenario.player:step(scenario.level:tile(2, 0)))
---assert(#scenario:eventsOf("attacked") == 1)
---assert(scenario.player:step(scenario.level:tile(0, 0)))
---```
---@param tile Tile # A neighbour of its own.
---@return boolean # Whether it moved.
function creature:step(tile) end

---Whether a step would get there. It changes nothing.
---@param tile Tile # A neighbour of its own.
---@return boolean
function creature:canStep(tile) end

---Whether another is one step away, with nothing shut between.
---@param other Entity # Usually a creature that it would strike.
---@return boolean
function creature:canReach(other) end

---Pushes it to a free neighbour, with no crash. The ground there acts on it. Unlike
---[`knock`](#entityknock), this moves one that a status `anchors`.
---@param tile Tile # A neighbour of its own.
---@return boolean # False if it is `rooted`, or a wall, a shut door or a resident is in the way.
function creature:shove(tile) end

---Whether it is kept from moving, or from acting. What cannot act cannot move either.
---@param what "moving"|"acting" # Which to ask about.
---@return boolean
function creature:isStopped(what) end

---Whether it is on the hero's side, as she herself is.
---@return boolean
function creature:isFriendly() end

---Strikes one blow, which may miss. It does not ask about range.
---@param defender Creature # Who is struck.
function creature:attack(defender) end

---Gives it health, up to its greatest.
---@param amount integer # 0 or more.
---@return integer # How much it gained.
function creature:heal(amount) end

---Does plain damage, less what it `resists`, with a line in the log. Armour is no help; for that,
---see [`tactics.wound`](#tacticswound).
---
---```lua
---local scenario = Scenario("@")
---scenario.player:receive("padded_vest") -- it has armour, and resists half of a fall
---scenario.player:hurt(6, "the drop", "fall")
---assert(scenario:said():find("Dot takes 3 from the drop."))
---```
---@param damage integer # 0 or more.
---@param cause? string # Words, such as "the spikes"; "bad luck" by default.
---@param type? string # (API 2) A [type of damage](#creature), or your own; `other` by default.
---@param source? Entity # (API 2) Who did it.
function creature:hurt(damage, cause, type, source) end

---(API 2) How much damage would get past its resistances and traits. It changes nothing.
---@param damage integer # 0 or more.
---@param type string # A [type of damage](#creature).
---@return integer
function creature:resist(damage, type) end

---(API 2) Its actions in 100 turns, with bonuses: from 25 to 400.
---@return integer
function creature:pace() end

---(API 2) Whether it does not know where the hero is. She and her friends are never unaware.
---@return boolean
function creature:isUnaware() end

---Gives it a lasting effect, unless it is immune. If it has that already, the longer time stands.
---
---```lua
---local player = Scenario("@").player
---player:addStatus("mighty", 10)
---player:addStatus("mighty", 3)
---assert(player.statuses.mighty.turns == 10)
---```
---@param name string # A [status](reference.md#status).
---@param turns integer # 1 or more.
function creature:addStatus(name, turns) end

---Whether it has a status.
---@param name string # A status.
---@return boolean
function creature:hasStatus(name) end

---Ends a status, if it has that, and calls the status's `finish`.
---@param name string # A status.
function creature:removeStatus(name) end

---Whether it can open a door. Connections ask this, and the next two.
---@return boolean
function creature:opensDoors() end

---Whether it has an item. A monster never does.
---@param kind string # An item.
---@return boolean
function creature:carries(kind) end

---Whether it has an item on. A monster never does.
---@param kind string # An item.
---@return boolean
function creature:wears(kind) end
