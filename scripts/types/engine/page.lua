---@meta engine.page

-- The web page around the game. On a desktop there is none, and these do nothing.
local page = {}

---@return boolean
function page.exists() end

---Hands the player a file to keep.
---@param name string
---@param bytes string
function page.download(name, bytes) end

---Asks the player for a file, which then arrives as if it had been dropped on the window.
function page.chooseFile() end

---Copies the page's address with this query in it, and tells the player.
---@param query string such as "seed=7&mode=iron"
function page.copyLink(query) end

---A browser allows it only after a press. The player is told of a refusal.
function page.switchFullscreen() end

---Takes the query out of the page's address.
---@return string[] words each name, and after it its value
function page.takeQuery() end

return page
