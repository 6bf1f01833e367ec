local bundle = require("engine.bundle")

local folders = {}

---Every file below a folder of the bundle, sorted, without editors' hidden files.
---@param folder string
---@param extension string such as ".lua"
---@param found? string[]
---@return string[] paths
function folders.filesBelow(folder, extension, found)
    found = found or {}
    local names = bundle.kind(folder) == "folder" and bundle.list(folder) or {}
    table.sort(names)
    for _, name in ipairs(names) do
        local path = folder .. "/" .. name
        local kind = not name:find("^[.#]") and bundle.kind(path)
        if kind == "folder" then
            folders.filesBelow(path, extension, found)
        elseif kind == "file" and name:sub(-#extension) == extension then
            found[#found + 1] = path
        end
    end
    return found
end

return folders
