-- A shipped vault with the hero in it, and a short way to write what she does there. Cells are
-- counted as the map is read: the column and the row from its top left, from 0.
local RoomMaker = require("games.dungeon.rules.layout.RoomMaker")
local Scenario = require("games.dungeon.rules.run.Scenario")
local Vault = require("games.dungeon.rules.layout.Vault")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")

local HEALTH = 300

local Visit = class()

---So that no plan hangs on the dice, sleepers sleep through noise unless `isRestless` is set.
function Visit:init(name, options)
    options = options or {}
    local entry = registry:entry("vault", name)
    local vault = Vault(entry)
    local width, height = vault:size()
    local picture = "@" .. (("#"):rep(width) .. "\n"):rep(height + 1)
    local settings = { depth = entry.value.depths[1], unaware = true, lamp = true }
    local scenario = Scenario(picture, {}, settings)
    local level, player = scenario.level, scenario.player
    level.isFurnished = false
    lu.assertTrue(vault:place(RoomMaker(level), { 1, 1 }))
    for _, furnisher in ipairs({ "vault_chests", "vault_workings" }) do
        registry:get("furnisher", furnisher).furnish(level, level.random)
    end
    level.isFurnished = true
    self.scenario, self.level, self.player, self.room = scenario, level, player, level.rooms[2]
    for _, monster in ipairs(options.isRestless and {} or level:entities("monster")) do
        if monster:hasStatus("asleep") and not self:find("hush_bell") then
            monster.statuses.asleep.isDeep = true
        end
    end
    player.sheet.health, player.sheet.maxHealth, player.lamp = HEALTH, HEALTH, "low"
    scenario.run:happen(function()
        scenario.run:emit({ type = "entered", place = "main_way", isNew = true })
        self:tile(0, 1):moveEntity(player)
    end)
end

function Visit:tile(column, row)
    return self.level:tile(1 + column, self.room.top - row)
end

function Visit:find(kind)
    return self.level:entities(kind)[1]
end

function Visit:count(kind)
    return #self.level:entities(kind)
end

local function isPlain(tile)
    return tile:isFloor()
        and tile:amountOf("fire") == 0
        and not lists.find(tile:contents(), function(entity)
            return entity.sheet or entity:definition().obstacle or entity:is("creaky_board")
        end)
end

---One step of a way round everything that could matter, or nil.
function Visit:stepToward(goal)
    local here, queue, isMet = self.player:tile(), { goal }, { [goal] = true }
    for _, tile in ipairs(queue) do
        for _, near in ipairs(tile:neighbors()) do
            if near == here then
                return here:directionTo(tile)
            elseif not isMet[near] and isPlain(near) then
                isMet[near] = true
                table.insert(queue, near)
            end
        end
    end
end

function Visit:walk(goal)
    for _ = 1, 40 do
        if self.player:tile() == goal then
            return
        end
        self.scenario:play(self:stepToward(goal) or "wait")
    end
    error("she cannot get there:\n" .. self.scenario:picture() .. "\n" .. self.scenario:said())
end

---Commands with commas between them; also "to COLUMN ROW" and "wait TURNS".
function Visit:play(script)
    for command in script:gmatch("%s*([^,]+)") do
        local column, row = command:match("^to (%d+) (%d+)$")
        if column then
            self:walk(self:tile(tonumber(column), tonumber(row)))
        else
            local turns = tonumber(command:match("^wait (%d+)$"))
            for _ = 1, turns or 1 do
                self.scenario:play(turns and "wait" or command)
            end
        end
    end
    return self
end

function Visit:isSealed()
    return self:find("reliquary").sprite == "reliquary_sealed"
end

---All the damage that she has taken, whatever has healed since.
function Visit:loss()
    local total = 0
    for _, hurt in ipairs(self.scenario:eventsOf("hurt")) do
        total = total + (hurt.entity == self.player and hurt.amount or 0)
    end
    return total
end

---Whether one of that kind has been hurt, or none is left.
function Visit:isHurt(kind)
    return self:count(kind) == 0
        or lists.find(self.level:entities(kind), function(monster)
                return monster.sheet.health < monster.sheet.maxHealth
            end)
            ~= nil
end

---Walks into what is on the next cell, and takes the first prize that it offers.
function Visit:take(direction)
    self:play(direction)
    lu.assertNotNil(self.scenario.run.choices:current(), self.scenario:said())
    local gains = #self.scenario:eventsOf("gained")
    self:play("choose 1")
    lu.assertEquals(#self.scenario:eventsOf("gained"), gains + 1)
    return self
end

return Visit
