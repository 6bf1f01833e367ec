local Activity = require("games.dungeon.rules.run.Activity")
local Direction = require("games.dungeon.rules.Direction")
local Ground = require("games.dungeon.bot.screen.Ground")
local Previews = require("games.dungeon.bot.screen.Previews")
local Rehearsal = require("games.dungeon.bot.trial.Rehearsal")
local commands = require("games.dungeon.rules.run.commands")
local lists = require("engine.base.lists")
local lore = require("games.dungeon.bot.trial.lore")
local numbers = require("games.dungeon.rules.numbers")
local sightings = require("games.dungeon.bot.screen.sightings")
local travel = require("games.dungeon.rules.travel")

---@class Ware: Spot
---@field item KnownItem
---@field price integer

---@class LyingItem: Spot
---@field kind string

---@class Prop: Spot
---@field sprite string

---@class Wall: Spot
---@field direction DirectionName

---What a player could tell from the screen. The bot is given this, and never the run.
---@class Outlook
---@field private run GameRunner
---@field private known? Thing[]
---@field private carried? KnownItem[]
---@field private marked? Spot[]
---@field seed integer
---@field turn integer
---@field level string tells this level from the others that she has been on
---@field isAside boolean whether it is a side level
---@field depth integer
---@field defeats integer
---@field health integer
---@field maxHealth integer
---@field gold integer
---@field lamp "bright"|"low"|"shuttered"
---@field oil integer in the lamp and in her flasks
---@field foes Foe[]
---@field here Spot
---@field ground Ground
---@field previews Previews
---@overload fun(run: GameRunner): Outlook
local Outlook = class()

---@param player Player
---@return integer
local function spareOil(player)
    local stacks, oil = player.inventory.stacks, 0
    for index = 1, #stacks do
        oil = oil + stacks[index].count * lore.of(stacks[index].kind).oil
    end
    return oil
end

function Outlook:init(run)
    local player, level = run.player, run.level
    self.run, self.seed, self.turn, self.defeats = run, run.seed, run.turn, run.score.defeats
    self.level, self.isAside, self.depth = level.key, level:place().side == true, level.depth
    self.health, self.maxHealth = player.sheet.health, player.sheet.maxHealth
    self.gold, self.lamp = player.gold, player.lamp
    self.oil = player.oil + spareOil(player)
    self.here, self.ground = sightings.spot(player:tile()), Ground(player)
    self.previews = Previews(run, self.ground)
    self.foes = lists.map(player:monstersInSight(), sightings.foe)
end

---@param name Stat
---@return integer
function Outlook:stat(name)
    return self.run.player:stat(name)
end

---@return Fighter
function Outlook:hero()
    return sightings.hero(self.run.player)
end

---@return KnownItem[]
function Outlook:items()
    self.carried = self.carried or lists.map(self.run.player.inventory.stacks, sightings.item)
    return self.carried
end

---@return integer a number that changes when what she carries does
function Outlook:packState()
    local stacks, state = self.run.player.inventory.stacks, 0
    for index = 1, #stacks do
        local stack = stacks[index]
        state = state * 31 + #stack.kind + 7 * stack.count + 101 * (stack.enchantment or 0)
    end
    return state
end

---@return string? kind
function Outlook:weapon()
    local stack = self.run.player.inventory:wornIn("hand")
    return stack and stack.kind
end

---@return boolean whether she sees as far with the lamp shuttered as others do with it low
function Outlook:seesInTheDark()
    return self.run.player:adjustAmount("sight", numbers.darkSight) >= numbers.lowLightRadius
end

---@param command string
---@return boolean whether the campaign has it
function Outlook:offers(command)
    return not commands.isExcluded(command)
end

---@return LessonDefinition[]
function Outlook:lessons()
    return self.run.player:lessons()
end

---@return AbilityDefinition[]
function Outlook:readyAbilities()
    local player = self.run.player
    return lists.filter(player:abilities(), function(ability)
        return player:turnsUntil(ability.id) == 0
    end)
end

---@return KnownChoice? choice the one that is being asked
function Outlook:choice()
    local question = self.run.choices:current()
    return question and sightings.choice(self.run.player, question)
end

---@return boolean whether she has most of her health
function Outlook:isFit()
    return 4 * self.health >= 3 * self.maxHealth
end

---@param range integer
---@return Foe[] foes those awake and that near
function Outlook:foesWithin(range)
    return lists.filter(self.foes, function(foe)
        return foe.isAwake and foe.range <= range
    end)
end

---@param status string
---@return integer turns 0 if she has no such status
function Outlook:turnsOf(status)
    return sightings.turnsOf(self.run.player, status)
end

---@param spot Spot
---@return integer
function Outlook:rangeTo(spot)
    return math.abs(spot.x - self.here.x) + math.abs(spot.y - self.here.y)
end

---@param direction DirectionName
---@return Spot
function Outlook:beside(direction)
    local step = Direction[direction]
    return { x = self.here.x + step.dx, y = self.here.y + step.dy }
end

---@return Spot[] spots those about to be struck
function Outlook:marks()
    self.marked = self.marked or lists.map(self.run.player:threatenedTiles(), sightings.spot)
    return self.marked
end

---@param spot Spot
---@return boolean
function Outlook:isMarked(spot)
    return lists.find(self:marks(), function(mark)
        return mark.x == spot.x and mark.y == spot.y
    end) ~= nil
end

---@param spot Spot
---@return Foe?
function Outlook:foeAt(spot)
    return lists.find(self.foes, function(foe)
        return foe.x == spot.x and foe.y == spot.y
    end)
end

---@private
---@param wanted fun(thing: Thing): any
---@return Thing[] things on her map
function Outlook:thingsWhere(wanted)
    self.known = self.known or self.run.player:knownThings()
    return lists.filter(self.known, wanted)
end

---@param kindOrTag string
---@return Spot[] spots of those on her map
function Outlook:things(kindOrTag)
    local things = self:thingsWhere(function(thing)
        return thing:is(kindOrTag)
    end)
    return lists.map(things, function(thing)
        return sightings.spot(thing:tile())
    end)
end

---@param kindOrTag string
---@return Prop[] props those on her map, each with the picture that it has there
function Outlook:props(kindOrTag)
    local things = self:thingsWhere(function(thing)
        return thing:is(kindOrTag)
    end)
    return lists.map(things, function(thing)
        local tile, definition = thing:tile(), thing:definition()
        return { x = tile.x, y = tile.y, sprite = thing.sprite or definition.sprite or thing.kind }
    end)
end

---@param foe Foe
---@param status string
---@return integer turns as its card shows them; 0 if it has no such status
function Outlook:turnsOfFoe(foe, status)
    local monster = self.run.level:tile(foe.x, foe.y):find("monster") --[[@as Monster]]
    return sightings.turnsOf(monster, status)
end

---@param spot Spot one that she has seen
---@return Spot[] spots what she has seen of its room
function Outlook:roomOf(spot)
    local tiles = assert(self.run.level:tile(spot.x, spot.y):room()):tiles()
    local seen = lists.filter(tiles, function(tile)
        return tile:isSeen()
    end)
    return lists.map(seen, sightings.spot)
end

---@return LyingItem[] items those on her map
function Outlook:itemsLying()
    local things = self:thingsWhere(function(thing)
        return thing.category == "item"
    end)
    return lists.map(things, function(thing)
        return { x = thing:tile().x, y = thing:tile().y, kind = thing.kind }
    end)
end

---@return KnownItem? item one that she has not put down herself
function Outlook:itemUnderfoot()
    local thing = lists.find(self.run.player:tile():things(), function(thing)
        return thing.category == "item" and not thing.isDropped
    end)
    return thing
        and sightings.item({
            kind = thing.kind,
            count = thing.amount or 1,
            enchantment = thing.enchantment,
        })
end

---@private
---@param obstacle "solid"|"exit"
---@return Entity[]
function Outlook:inSight(obstacle)
    local level = self.run.level
    return level:entitiesOf(level.world:inView(travel.obstacle[obstacle]))
end

---@return boolean
function Outlook:seesWares()
    return lists.find(self:inSight("solid"), function(thing)
        return thing.price and thing.item
    end) ~= nil
end

---@return boolean
function Outlook:seesAWay()
    return self:inSight("exit")[1] ~= nil
end

---@return Ware[]
function Outlook:wares()
    local things = self:thingsWhere(function(thing)
        return thing.price and thing.item
    end)
    return lists.map(things, function(thing)
        local tile, item = thing:tile(), sightings.item({ kind = thing.item, count = 1 })
        return { x = tile.x, y = tile.y, price = thing.price, item = item }
    end)
end

---@param leads "on"|"aside"|"back"
---@return KnownWay[]
function Outlook:ways(leads)
    local things = self:thingsWhere(function(thing)
        return thing:definition().obstacle == "exit"
    end)
    return lists.filter(lists.map(things, sightings.way), function(way)
        return way.leads == leads
    end)
end

---@param spot Spot
---@return boolean whether her map shows a way there
function Outlook:isWay(spot)
    return lists.find(self.run.level:tile(spot.x, spot.y):shown(), function(entity)
        return entity:definition().obstacle == "exit"
    end) ~= nil
end

---@return string[] kinds of item that the passages on her map ask for
function Outlook:itemsAskedFor()
    local level, kinds = self.run.level, {}
    for _, placed in ipairs(level:passages()) do
        local isSeen = placed.from:isSeen() or placed.to:isSeen()
        local passage = isSeen and level:shownPassage(placed.from, placed.to)
        kinds[#kinds + 1] = passage and not passage:isHidden() and level:itemFor(passage) or nil
    end
    return kinds
end

---@return Wall[] walls each side of a seen floor tile that looks shut
function Outlook:walls()
    local level, walls = self.run.level, {}
    for _, tile in ipairs(level:floor()) do
        for _, neighbor in ipairs(tile:isSeen() and tile:neighbors() or {}) do
            if level:shownConnection(tile, neighbor):isHidden() then
                local direction = tile:directionTo(neighbor)
                table.insert(walls, { x = tile.x, y = tile.y, direction = direction })
            end
        end
    end
    return walls
end

---@return Spot[] spots unseen, but one step from what she has seen
function Outlook:frontier()
    return lists.map(self.run.player:frontier(), sightings.spot)
end

---@param spots Spot[]
---@param isBrave? boolean whether it may lead through hazards
---@return DirectionName? direction along the shortest known way to the nearest
function Outlook:wayToward(spots, isBrave)
    local tiles = lists.map(spots, function(spot)
        return self.run.level:tile(spot.x, spot.y)
    end)
    return tiles[1] and self.run.player:wayToward(tiles, isBrave)
end

---@param spot Spot
---@return DirectionName? direction toward it, round the foes and the marked cells
function Outlook:escapeToward(spot)
    local shunned = travel.cellsOf(lists.extend(lists.copy(self:marks()), self.foes))
    local here, goal = self.here, { spot.x, spot.y }
    local steps = self.run.world:firstSteps(travel.KNOWN_WAYS, goal, here.x, here.y, {}, shunned)
    return steps[1] and Direction[steps[1]].name
end

---The first step of a command that a player has, such as "explore" or "go 3 4".
---@param line string
---@return string? command
function Outlook:firstStepOf(line)
    return (Activity(line):next(self.run))
end

---@param hostile table<integer, true> by id, the monsters that she has seen come for her
---@return Rehearsal
function Outlook:rehearsal(hostile)
    return Rehearsal(self.run, hostile)
end

return Outlook
