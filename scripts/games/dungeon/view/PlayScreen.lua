local Animator = require("games.dungeon.view.Animator")
local ConfirmScreen = require("games.dungeon.view.ConfirmScreen")
local CursorScreen = require("games.dungeon.view.CursorScreen")
local DevTools = require("games.dungeon.dev.DevTools")
local DirectionScreen = require("games.dungeon.view.DirectionScreen")
local EndingScreen = require("games.dungeon.view.EndingScreen")
local Floater = require("games.dungeon.view.Floater")
local HelpScreen = require("games.dungeon.view.HelpScreen")
local Hud = require("games.dungeon.view.Hud")
local Inventory = require("games.dungeon.rules.Inventory")
local LampScreen = require("games.dungeon.view.LampScreen")
local MapScreen = require("games.dungeon.view.MapScreen")
local MapView = require("games.dungeon.view.MapView")
local Pilot = require("games.dungeon.view.Pilot")
local SheetScreen = require("games.dungeon.view.SheetScreen")
local actionBar = require("games.dungeon.view.actionBar")
local aims = require("games.dungeon.view.aims")
local bearings = require("games.dungeon.view.bearings")
local belongings = require("games.dungeon.view.belongings")
local books = require("games.dungeon.view.books")
local commands = require("games.dungeon.rules.run.commands")
local console = require("engine.base.console")
local controls = require("games.dungeon.view.controls")
local dialogs = require("games.dungeon.view.dialogs")
local keepsakes = require("games.dungeon.view.keepsakes")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local pockets = require("games.dungeon.view.pockets")
local preferences = require("games.dungeon.view.preferences")
local previews = require("games.dungeon.view.previews")
local questions = require("games.dungeon.view.questions")
local registry = require("games.dungeon.rules.registry")
local settings = require("engine.ui.settings")
local sounds = require("games.dungeon.view.sounds")
local texts = require("engine.base.texts")
local tips = require("games.dungeon.view.tips")
local ui = require("engine.ui.ui")

---The game itself: keys and touches become commands, and events become pictures and sounds.
---@class PlayScreen: Screen
---@field session Session
---@field floater Floater
---@field pilot Pilot
---@field isShifted? boolean which turns steps into shoves
---@field dev? DevTools
---@field private app App
---@field private animator Animator
---@field map MapView
---@field lastAbility? string
---@field private news? string about the score, once the run is over
---@field private hud Hud
---@field private introduced table<string, true> kinds of gear
---@field private clicked? vec2 where, until the pointer moves away
---@overload fun(app: App, session: Session, old?: PlayScreen): PlayScreen
local PlayScreen = class()

local SECONDS_BEFORE_ENDING = 0.9
local POINTER_TREMOR = 12
local ZOOMS = { ["zoom-in"] = 1, ["zoom-out"] = -1 }

---@type table<string, any> by meaning, what makes its screen, if any, from the app and the game
local SCREENS = {
    back = dialogs.pause,
    choose = questions.choice,
    help = HelpScreen,
    journal = books.journal,
    lamp = LampScreen,
    lessons = books.lessons,
    look = CursorScreen,
    map = MapScreen,
    menu = dialogs.pause,
    quests = books.quests,
    sheet = SheetScreen,
}

---@param app App
---@param session Session
---@param old? PlayScreen the one from before a reload
function PlayScreen:init(app, session, old)
    self.app, self.session, self.introduced = app, session, {}
    self.floater, self.pilot = Floater(old and old.floater), Pilot(self)
    self.hud = Hud(app.buttons, function(meaning)
        self:press(meaning)
    end)
    self.animator = Animator()
    self.map = MapView(self.animator)
    self.dev = app.options.dev and DevTools(app, self, old and old.dev and old.dev.settings) or nil
end

---Gear goes on by itself and may cost something, so the first of each kind says what it does.
---@private
---@param kind string
function PlayScreen:introduceGear(kind)
    local entry = registry:entry("item", kind)
    local details = entry
            and (entry.value.slot or entry.value.ability)
            and belongings.item(entry.value)
        or ""
    if details ~= "" and not self.introduced[kind] then
        self.introduced[kind] = true
        self.floater:add(details, "quiet")
    end
end

---Answering one choice may uncover another.
---@param event Event
---@return boolean
local function isAboutChoice(event)
    return event.type == "offered" or event.type == "chose"
end

---@param events Event[]
function PlayScreen:show(events)
    local run = self.session.run
    for _, event in ipairs(events) do
        self.animator:react(event, run.player)
        if self.dev then
            self.dev:react(event)
        end
        if event.type == "message" then
            self.floater:add(event.text, event.tone)
        elseif event.type == "entered" then
            self.floater:dropEarlier()
        elseif event.type == "gained" then
            self:introduceGear(event.kind)
        elseif event.type == "fault" then
            console.fault(event.fault)
            self.floater:add(tostring(event.fault), "bad")
        end
    end
    sounds.play(events, run.player)
    local app = self.app
    self.news = keepsakes.record(self.session, events, app.chronicle, app.options.dataDir)
        or self.news
    if run.result then
        self.pilot:stop()
        tween.delay(SECONDS_BEFORE_ENDING, function()
            return self.session.run == run and self.app:open(EndingScreen(self.app, run, self.news))
        end)
    elseif lists.find(events, isAboutChoice) and app:top() == self then
        self:press("choose")
    end
end

---@param events Event[]?
---@param fault Fault? in their place
---@return Event[]? events
function PlayScreen:conclude(events, fault)
    if events then
        self:show(events)
    else
        self.app:showFaults("A script failed, so that turn was undone", { fault })
    end
    return events
end

---@param command string
---@param goesOn? boolean with a walk or a rest, which is all one turn to the crawl
---@return Event[]? events nil if a script failed
function PlayScreen:perform(command, goesOn)
    self.map:recentre()
    local turn = self.session.run.turn
    local events, fault = self.session:perform(command)
    if self.session.run.turn > turn and not goesOn then
        self.floater:nextTurn()
    end
    return self:conclude(events, fault)
end

---Gives the run whatever the player has chosen among content's settings.
function PlayScreen:adoptSettings()
    for _, line in ipairs(preferences.commandsFor(self.session.run)) do
        self:perform(line)
    end
end

---@param meaning string
---@return Stack? stack the one on the hotbar that a number key, or a click on a pocket, means
function PlayScreen:stackFor(meaning)
    local kind, number = meaning:match("^(%a+) (%d+)$")
    local shift = kind == "slot" and self.isShifted and pockets.KEYS or 0
    local pocket = (kind == "slot" or kind == "pocket") and tonumber(number) + shift
    return pockets.hotbar(self.session.run.player)[pocket] or nil
end

---Aims an ability, if it needs that.
---@private
---@param id string
---@param stack? Stack the tool that it was chosen by
function PlayScreen:ready(id, stack)
    local app, ability, line = self.app, registry:get("ability", id), "ability " .. id
    self.lastAbility = id
    if not ability.range or self.session.run.player:turnsUntil(id) > 0 then
        self:order(line, ability.area ~= nil)
    elseif ability.range == 1 then
        app:open(DirectionScreen(app, self, line, ability.name))
    else
        local caption = texts.capitalised(ability.name)
        local aiming = { caption = caption, line = line, range = ability.range, stack = stack }
        app:open(CursorScreen(app, self, aiming))
    end
end

---With only one, there is nothing to ask.
---@private
function PlayScreen:offerAbilities()
    local cards = questions.abilityCards(self.app, self)
    if cards[2] then
        self.app:open(questions.abilities(self.app, cards))
    elseif cards[1] then
        cards[1].action()
    end
end

---@param stack Stack
---@param throws? boolean even if it has another use
function PlayScreen:choose(stack, throws)
    local item = Inventory.definitionOf(stack)
    if throws or pockets.verbFor(stack) == "Throw" then
        local aiming =
            { caption = "Aiming the " .. item.name, line = "throw " .. stack.kind, stack = stack }
        aiming.range, aiming.isThrow = numbers.throwRange, true
        self.app:open(CursorScreen(self.app, self, aiming))
    elseif pockets.isTool(stack) then
        self:ready(item.ability, stack)
    else
        self.pilot:start("use " .. stack.kind)
    end
end

---Gives a whole command, but asks first if it would catch the hero.
---@param line string
---@param isUnseen? boolean whether the player has yet to be shown what it would hit
function PlayScreen:order(line, isUnseen)
    local run = self.session.run
    local preview = aims.of(run, line)
    if preview and (isUnseen or aims.catches(preview, run.player)) then
        self.app:open(ConfirmScreen(self.app, self, line, preview))
    else
        self.pilot:start(line)
    end
end

---One that is aimed asks for the direction or the cell that the line leaves out.
---@private
---@param line string
function PlayScreen:begin(line)
    local app = self.app
    local command, words = commands.parse(line)
    local missing = command and command.aim and #words == 0 and command.usage
    if command and missing == "DIRECTION" then
        local screen = DirectionScreen(app, self, command.id)
        local foregone = screen:foregone()
        if foregone then
            return self:order(foregone)
        end
        app:open(screen)
    elseif command and missing == "X Y" then
        local name = command.id:match("[^:]*$"):gsub("_", " ")
        app:open(CursorScreen(app, self, { caption = "Aiming the " .. name, line = command.id }))
    else
        self:order(line, true)
    end
end

---@param direction 1|-1
function PlayScreen:zoom(direction)
    local trouble = settings.adjust("zoom", direction)
    return trouble and self.floater:add("The zoom was not saved: " .. trouble, "bad")
end

---@param point vec2
function PlayScreen:lookAt(point)
    if not self.session.run.result then
        self.app:open(CursorScreen(self.app, self, nil, self.map:tileAt(point)))
    end
end

---@param meaning string
function PlayScreen:press(meaning)
    local app, stack = self.app, self:stackFor(meaning)
    if self.session.run.result or commands.isExcluded(meaning) then
        return
    elseif SCREENS[meaning] then
        local screen = SCREENS[meaning](app, self)
        return screen and app:open(screen)
    elseif meaning == "ability" then
        self:offerAbilities()
    elseif meaning:find("^ready ") then
        self:ready(meaning:match(" (.*)"))
    elseif ZOOMS[meaning] then
        self:zoom(ZOOMS[meaning])
    elseif stack then
        self:choose(stack)
    elseif self.isShifted and lists.indexOf(aims.DIRECTIONS, meaning) then
        self:order("shove " .. meaning)
    elseif commands.parse(meaning) then
        self:begin(meaning)
    end
end

---@param point vec2
function PlayScreen:touch(point)
    local player = self.session.run.player
    local here, tile = player:tile(), self.map:tileAt(point)
    if tile.level ~= here.level then
        return
    end
    self.clicked = point
    local direction = here:directionTo(tile)
    -- Next door but through a wall that she knows of means "go round".
    if
        direction
        and not (
            tile:isSeen()
            and tile:isFloor()
            and here.level:shownConnection(here, tile):isHidden()
        )
    then
        self:press(direction)
    elseif tile == here then
        self:press("wait")
    elseif tile.x >= 0 and tile.y >= 0 then
        self:press(("go %d %d"):format(tile.x, tile.y))
    end
    self.pilot:release()
end

---@param shift vec2
function PlayScreen:drag(shift)
    self.map:panBy(shift)
end

---A long press looks at a cell, or shows the tip of whatever else is under it.
---@param point vec2
---@return boolean
function PlayScreen:hold(point)
    if self.app.buttons:hit() then
        return self.hud.tip ~= nil
    end
    self:lookAt(point)
    return true
end

---After a click there is no tip, which would hide what the click did.
---@private
function PlayScreen:drawPointer()
    local pointer = self.app.buttons.pointer
    local tile = self.map:tileAt(pointer)
    if self.clicked and self.clicked:dist(pointer) > POINTER_TREMOR then
        self.clicked = nil
    end
    if tile:isSeen() and tile:isFloor() then
        self.map:outline(tile)
        if not self.clicked then
            local blow = aims.ofBlow(self.session.run.player, tile)
            if blow then
                previews.draw(self.map, blow)
            end
            tips.drawOn(self.map, tile, controls.HEIGHT + 8)
        end
    end
end

---@private
---@return number top of the buttons along the bottom
function PlayScreen:drawControls()
    local run, buttons = self.session.run, self.app.buttons
    local top, tip = controls.drawBar(buttons, self, actionBar.of(run))
    local belowHero = ui.height / 2 - math.min(self.map.cell, 50) * 1.5
    self.hud.tip = tip or self.hud.tip
    self.floater:draw(top + (ui.isPhone and 6 or 12), self.hud.bottom, belowHero)
    if ui.isNarrow then
        bearings.draw(self.map, run.player, ui.area(0, top, ui.width, self.hud.bottom - top))
    elseif ui.isShort then
        local clear = ui.area(0, 0, ui.width - controls.SIDE_WIDTH, ui.height)
        local corner = ui.area(0, self.hud.bottom, self.hud.layout.panelWidth + 8, ui.height)
        bearings.draw(self.map, run.player, clear, corner)
    elseif self.app.isPointing then
        controls.drawArrows(buttons, self)
    end
    return top
end

function PlayScreen:draw()
    self.pilot:update()
    local run, app = self.session.run, self.app
    self.map.watched, self.map.highlighted = app:top().watched, app:top().highlighted
    self.map:draw(run.level)
    if self.isShifted and app:top() == self then
        for _, direction in ipairs(aims.DIRECTIONS) do
            local preview = aims.of(run, "shove " .. direction)
            if preview then
                previews.draw(self.map, preview)
            end
        end
    end
    if self.dev then
        self.dev:drawOverlays(self.map)
    end
    local right = ui.width - (ui.isShort and controls.SIDE_WIDTH - 4 or 0)
    self.hud:draw(run, self.dev and self.dev:drawControls(self.map), right)
    local bottom = not app:top().hidesControls and self:drawControls() or 0
    if self.dev then
        self.dev:drawParameters()
    end
    if app:isHovering() or app.touches:isResting() then
        self.hud:drawTip(bottom)
    end
    if app:top() == self and app:isHovering() and not app.buttons:hit() then
        self:drawPointer()
    end
end

return PlayScreen
