-- What the player is told of a mod: what it is, what it needs and what it conflicts with.
local lists = require("engine.base.lists")
local page = require("engine.page")
local printable = require("engine.base.printable")
local texts = require("engine.base.texts")

local modNotes = {}

local LONGEST_NAME, LONGEST_NOTE, MOST_CONFLICTS = 40, 240, 2

---@param mod Mod
---@return string
local function nameOf(mod)
    return texts.shortened(mod.manifest.name or mod.manifest.id, LONGEST_NAME)
end

---@param shelved ShelvedMod
---@return string label
function modNotes.labelOf(shelved)
    local mod = shelved.mod
    local name = mod and ("%s %s"):format(nameOf(mod), texts.shortened(mod.manifest.version, 20))
        or texts.shortened(shelved.path:match("[^/]*$"), LONGEST_NAME)
    local note = shelved.fault and " (faulty)"
        or shelved.supersededBy and " (unused copy)"
        or not shelved.installedAs and (page.exists() and " (built in)" or " (--mod)")
    return printable(("%s: %s%s"):format(shelved.isOn and "On" or "Off", name, note or ""))
end

---@param manifest Manifest
---@return string credits
local function creditsOf(manifest)
    local parts = {}
    parts[#parts + 1] = manifest.author and ("By %s."):format(manifest.author)
    parts[#parts + 1] = manifest.license and ("Licence: %s."):format(manifest.license)
    parts[#parts + 1] = manifest.homepage
    return table.concat(parts, " ")
end

---@param mod Mod
---@param registry Registry
---@return string[] remarks
local function conflictsOf(mod, registry)
    local remarks = {}
    for _, conflict in ipairs(registry.conflicts) do
        local side = lists.indexOf(conflict.mods, mod)
        local words = "Conflicts with %s over %s, and %s."
        remarks[#remarks + 1] = side
            and words:format(
                nameOf(conflict.mods[3 - side]),
                conflict.what,
                side == 2 and "wins" or "loses"
            )
    end
    if #remarks > MOST_CONFLICTS then
        remarks[MOST_CONFLICTS] = ("It has %d more conflicts."):format(
            #remarks - MOST_CONFLICTS + 1
        )
    end
    return table.move(remarks, 1, math.min(#remarks, MOST_CONFLICTS), 1, {})
end

---@param shelved ShelvedMod
---@param registry Registry
---@return { text: string, isBad?: boolean, isAside?: boolean }[] paragraphs
function modNotes.about(shelved, registry)
    local paragraphs, mod = {}, shelved.mod
    local function add(text, isBad)
        if text and text ~= "" then
            local shown = printable(texts.shortened(text, LONGEST_NOTE))
            table.insert(paragraphs, { text = shown, isBad = isBad })
        end
    end
    local fault = shelved.fault
        or lists.find(registry.faults, function(found)
            local file = not found.isWarning and found.place and found.place.file or ""
            return mod and file:sub(1, #mod.root + 1) == mod.root .. "/"
        end)
    add(fault and tostring(fault), true)
    if not mod then
        return paragraphs
    end
    local needs = lists.map(mod.manifest.requires, function(requirement)
        return requirement.written
    end)
    add(mod.manifest.description, false)
    add(creditsOf(mod.manifest), false)
    add(needs[1] and ("Needs %s."):format(table.concat(needs, "; ")), false)
    for _, remark in ipairs(conflictsOf(mod, registry)) do
        add(remark, true)
    end
    return paragraphs
end

return modNotes
