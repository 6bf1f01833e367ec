local bundle = require("engine.bundle")

local folders = {}

local MOST_ENTRIES, DEEPEST = 2000, 16

---A folder's names, sorted, without hidden files, editors' leavings or a Mac's metadata.
---@param folder string
---@param most? integer more is an error; 2,000 by default
---@return string[]
function folders.names(folder, most)
    local names = {}
    most = most or MOST_ENTRIES
    for _, name in ipairs(bundle.kind(folder) == "folder" and bundle.list(folder) or {}) do
        names[#names + 1] = not name:find("^[.#]") and name ~= "__MACOSX" and name or nil
    end
    if #names > most then
        error(("it has more than %d files and folders"):format(most), 0)
    end
    table.sort(names)
    return names
end

---Every file below a folder of the bundle, in order of path. Too many, or too deep, is an error.
---@param root string
---@return string[] paths
---@return string[] unread why each of the rest, such as a link, is passed over
function folders.filesBelow(root)
    local found, unread, entries = {}, {}, 0
    local function visit(folder, depth)
        for _, name in ipairs(folders.names(folder)) do
            local path = folder .. "/" .. name
            local kind, whyUnread = bundle.kind(path)
            unread[#unread + 1] = whyUnread
            entries = entries + 1
            if entries > MOST_ENTRIES then
                error(("it has more than %d files and folders"):format(MOST_ENTRIES), 0)
            elseif depth > DEEPEST then
                error(("its folders are more than %d deep"):format(DEEPEST), 0)
            elseif kind == "folder" then
                visit(path, depth + 1)
            elseif kind == "file" then
                found[#found + 1] = path
            end
        end
    end
    visit(root, 1)
    return found, unread
end

---@param path string
---@return string extension in lower case, without the dot
function folders.extension(path)
    return (path:match("%.([^./]*)$") or ""):lower()
end

return folders
