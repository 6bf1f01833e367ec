-- Where scripts come from. A mod is mounted at a short path such as "mods/2", because Lua cuts
-- long names out of its messages; this turns those back into the paths that the author knows.
local bundle = require("engine.bundle")

local sources = {}

---@type string[]
local mounted = {}

---@param realPath string a folder or a zip
---@return string? root
---@return string? reason
function sources.mount(realPath)
    for number, known in ipairs(mounted) do
        if known == realPath then
            bundle.unmount(realPath) -- a zip that has been replaced must be opened again
            local remounted, reason = bundle.mount(realPath, "mods/" .. number)
            return remounted and "mods/" .. number or nil, reason
        end
    end
    table.insert(mounted, realPath)
    return sources.mount(realPath)
end

---@param text string
---@return string text with real paths in place of mounted ones
function sources.translate(text)
    return (
        text:gsub("%f[%w/]mods/(%d+)/", function(number)
            local realPath = mounted[tonumber(number)]
            return realPath and realPath .. "/"
        end)
    )
end

---@param file string
---@return boolean content whether it is an author's: not the engine's, nor what content shares
function sources.isContent(file)
    local within = file:match("^scripts/games/%a+/content/(.*)")
    return not file:find("^scripts/") or within ~= nil and not within:find("^shared/")
end

return sources
