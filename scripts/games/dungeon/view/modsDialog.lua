-- The screen that turns installed mods on and off.
local Fault = require("engine.base.Fault")
local dialogs = require("games.dungeon.view.dialogs")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")

---@param shelved ShelvedMod
---@return string
local function noteOn(shelved)
    if shelved.fault then
        return " (faulty)"
    elseif shelved.supersededBy then
        return " (unused copy)"
    end
    return shelved.installedAs and "" or " (--mod)"
end

---@param shelved ShelvedMod
---@return string
local function labelOf(shelved)
    local manifest = shelved.mod and shelved.mod.manifest
    local name = manifest and ("%s %s"):format(manifest.name or manifest.id, manifest.version)
    return ("%s: %s%s"):format(
        shelved.isOn and "On" or "Off",
        (name or shelved.path:match("[^/]*$")):sub(1, 40),
        noteOn(shelved)
    )
end

---@param app App
---@return MenuScreen
return function(app)
    local shelf = library.shelf
    local screen = dialogs.paged(
        app,
        "Mods",
        lists.map(shelf.all, function(shelved)
            return {
                label = labelOf(shelved),
                action = function()
                    if shelved.installedAs then
                        local saved, reason = shelf:toggle(shelved)
                        return not saved
                            and app:showFaults(
                                "The choice was not saved",
                                { Fault(tostring(reason)) }
                            )
                    end
                end,
            }
        end)
    )
    screen.words = ("Put a mod's folder or zip in %s. They load from the top down."):format(
        shelf:folder()
    )
    screen.isModsDialog = true
    return screen
end
