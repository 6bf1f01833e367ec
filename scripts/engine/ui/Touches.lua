local frame = require("engine.ui.frame")
local ui = require("engine.ui.ui")

---One finger, or the mouse's button, from when it goes down. Its places are in points.
---@class Contact
---@field state "tapping"|"dragging"|"gripping"|"resting"|"pinching"|"spent"
---@field screen Screen
---@field button? Button
---@field column? Column
---@field start vec2
---@field place vec2
---@field scale number of the interface, which the first finger may change
---@field since number

---Tells taps from drags, long presses and pinches. The mouse acts as its button goes down, unless
---that may start a drag. A finger acts as it lifts, except on a button that is for holding.
---@class Touches
---@field private shell Shell
---@field private contacts table<integer, Contact> by id
---@field private span? number between two fingers, when they last zoomed
---@overload fun(shell: Shell): Touches
local Touches = class()

Touches.MOUSE = 1

local TREMOR, SECONDS_TO_REST, PINCH_STEP = 10, 0.45, 1.25

function Touches:init(shell)
    self.shell, self.contacts = shell, {}
end

---@private
---@param contact Contact
function Touches:act(contact)
    local button, screen = contact.button, contact.screen
    if button and button.action then
        button.action()
        self.shell:acknowledge(screen)
    elseif not button and screen.touch then
        screen:touch(contact.start / ui.scale)
    end
end

---@private
---@param contact Contact
---@return Contact? other one that is also on the bare screen
function Touches:partnerOf(contact)
    for _, other in pairs(self.contacts) do
        if other ~= contact and not (other.button or other.column) then
            return other
        end
    end
end

---@private
---@param id integer
---@param place vec2
function Touches:begin(id, place)
    local buttons = self.shell.buttons
    local button, column = buttons:hit(), buttons.column
    ---@type Contact
    local contact = {
        state = "tapping",
        screen = self.shell:top(),
        button = button,
        column = (not button or button.window) and column or nil,
        start = place,
        place = place,
        scale = ui.scale,
        since = ElapsedTime,
    }
    self.contacts[id] = contact
    local partner = not button and self:partnerOf(contact)
    if contact.column then
        contact.state = contact.column:grab() and "dragging" or "tapping"
    elseif button and button.isHoldable or id == Touches.MOUSE then
        contact.state = button and button.isHoldable and "gripping" or "spent"
        self:act(contact)
    elseif partner then
        contact.state, partner.state, self.span = "pinching", "pinching", place:dist(partner.place)
    end
end

---@private
---@param contact Contact
function Touches:pinch(contact)
    local partner = self:partnerOf(contact)
    local span = partner and contact.place:dist(partner.place)
    if span and (span > self.span * PINCH_STEP or span < self.span / PINCH_STEP) then
        self.shell:pinched(span > self.span and 1 or -1)
        self.span = span
    end
end

---@private
---@param contact Contact
---@param place vec2
function Touches:move(contact, place)
    local screen, button, shift = contact.screen, contact.button, (place - contact.place) / ui.scale
    contact.place = place
    if contact.state == "tapping" and place:dist(contact.start) > TREMOR then
        if contact.column or not button then
            contact.state = "dragging"
        elseif not ui.contains(button.area, place / contact.scale) then
            contact.state = "spent"
        end
    end
    if contact.state == "dragging" and contact.column then
        contact.column:dragBy(shift.y)
    elseif contact.state == "dragging" and screen.drag then
        screen:drag(shift)
    elseif contact.state == "gripping" and screen.slide then
        screen:slide(place / ui.scale)
    elseif contact.state == "pinching" then
        self:pinch(contact)
    end
end

---@private
---@param id integer
function Touches:forget(id)
    local contact = self.contacts[id]
    self.contacts[id] = nil
    if contact and contact.column then
        contact.column:release()
    end
end

---@param id integer
---@param touch Touch
---@return boolean points whether what lies under it should be lit
function Touches:take(id, touch)
    local place, contact = vec2(touch.x, touch.y), self.contacts[id]
    local isCurrent = contact and contact.screen == self.shell:top()
    if touch.state == BEGAN then
        self:begin(id, place)
    elseif isCurrent then
        self:move(contact, place)
    end
    if touch.state == ENDED then
        self:forget(id)
        if isCurrent and contact.state == "tapping" then
            self:act(contact)
        end
    end
    local state = self.contacts[id] and self.contacts[id].state
    return id == Touches.MOUSE or state == "tapping" or state == "gripping" or state == "resting"
end

---Call it in each frame, to tell the screen of a finger that has stayed where it landed.
function Touches:update()
    for _, contact in pairs(self.contacts) do
        local screen, wait = contact.screen, contact.since + SECONDS_TO_REST - ElapsedTime
        if contact.state == "tapping" and screen == self.shell:top() and screen.hold then
            if wait > 0 then
                frame.redrawIn(wait)
            elseif screen:hold(contact.place / ui.scale) then
                contact.state = "resting"
            end
        end
    end
end

---@return boolean whether a finger is held down to ask about something
function Touches:isResting()
    for _, contact in pairs(self.contacts) do
        if contact.state == "resting" then
            return true
        end
    end
    return false
end

function Touches:cancel()
    for id in pairs(self.contacts) do
        self:forget(id)
    end
end

return Touches
