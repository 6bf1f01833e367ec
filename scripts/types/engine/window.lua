---@meta engine.window

---@alias PointerKind "began"|"moved"|"ended"|"hover"|"rightClick"|"wheel"

---@class Input
---@field kind "quit"|"down"|"up"|"text"|"drop"|"focusLost"|"exposed"|PointerKind
---@field text string a key's place under its US name, a gamepad's key, what was typed, or a path
---@field repeats boolean
---@field pointer? integer 1 for the mouse; a finger has a higher number, for as long as it is down
---@field x number in points, from the bottom left
---@field y number for the wheel, how many notches it turned away from the player

local window = {}

---@return boolean exists false when a window would be invisible
function window.displayExists() end

---Starts loading the graphics driver, so that `open` waits less.
function window.prepare() end

---@param title string
---@param width integer
---@param height integer
---@return boolean? opened
---@return string? reason
function window.open(title, width, height) end

---@param width integer
---@param height integer
---@param density? number pixels to a point
---@return boolean? opened
---@return string? reason
function window.openHeadless(width, height, density) end

function window.close() end

---@param image Image
function window.setIcon(image) end

---@param fills boolean
function window.setFullscreen(fills) end

---@return integer width in points
---@return integer height
---@return number density pixels to a point
function window.size() end

---Resets the matrix, and cuts the style stack to its bottom entry.
---@param discard boolean nobody will look at this frame, so skip the pixels
function window.beginFrame(discard) end

function window.present() end

---Call it before presenting.
---@param path string
---@return boolean? saved
---@return string? reason
function window.saveScreenshot(path) end

---@param seconds number the longest to wait for one
---@return Input?
function window.nextInput(seconds) end

---While text is wanted, an input method may take keys for itself. Otherwise, as at first, only what
---is typed with Shift or AltGr comes as text.
---@param isWanted boolean
function window.wantText(isWanted) end

---@param name string
---@return string? name the usual spelling, if a keyboard or a gamepad has the key
function window.keyName(name) end

---@param name string a key's place under its US name
---@return string label what the player's layout has there, or else the name
function window.keyLabel(name) end

return window
